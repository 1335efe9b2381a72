import type { Analyze } from '../../../common/attention/analysis';
import { AUTO, CATALOG, CHOICES, modelAskedBy, type ModelChoice } from '../../../common/models/catalog';
import { DEFAULT_OPTIONS, type Options } from '../../../common/models/options';
import { fingerprint } from '../../base/fingerprint';
import { readImage } from '../../images/picture';
import { builtInHeadPath, readHead, type HeadFile } from '../../inference/weights/head-file';
import type { Predictor } from './evaluate';

/** The settings of which one run can try several values. */
export type Variations = { [Key in 'model' | 'sasWeights' | 'fusion']: Options[Key][] };

export interface Variant {
  name: string;
  options: Options;
}

/** Every combination that makes a difference. A name leaves out the settings that stay at their default. */
export function variantsOf(shared: Options, variations: Variations): Variant[] {
  const tried = <Key extends keyof Variations>(key: Key, matters: boolean) =>
    [...new Set<Options[Key]>(matters ? variations[key] : [DEFAULT_OPTIONS[key]])].map((value, _, all) => ({
      value,
      words: all.length > 1 || value !== DEFAULT_OPTIONS[key] ? [value] : [],
    }));
  return tried('model', true).flatMap(({ value: model }) =>
    tried('sasWeights', CHOICES[model].options.includes('sasWeights')).flatMap((weights) =>
      tried('fusion', CHOICES[model].options.includes('fusion')).map((fusion) => ({
        name: [model, ...weights.words, ...fusion.words].join(' '),
        options: { ...shared, model, sasWeights: weights.value, fusion: fusion.value },
      })),
    ),
  );
}

export async function modelPredictor(analyze: Analyze, { name, options }: Variant): Promise<Predictor> {
  const own = options.head ? await readHead(options.head) : undefined;
  const heads = await headsOf(options.model, own);
  const seen = new Set(heads.flatMap(({ images }) => images));
  return {
    name,
    mapOf: async ({ path }) => (await analyze(path, options)).map,
    analysisOf: ({ path }) => analyze(path, options),
    unblurredOf: async ({ path }) => (await analyze(path, { ...options, blur: 0 })).map,
    async wasTrainedOn({ path }) {
      if (!seen.has(fingerprint((await readImage(path)).bytes))) return false;
      // A photo that the built-in selector hands to a model with no head has met nothing that was trained on gaze.
      const mayGoHeadless = options.model === 'auto' && own?.kind !== 'auto';
      return !mayGoHeadless || CATALOG[(await analyze(path, options)).model].head !== undefined;
    },
  };
}

/** Every head that this choice of model may read. */
function headsOf(choice: ModelChoice, own?: HeadFile): Promise<HeadFile[]> {
  const asked = modelAskedBy(own?.kind);
  const models = choice !== 'auto' ? [choice] : asked ? [asked] : Object.values(AUTO);
  const kinds = models.flatMap((model) => CATALOG[model].head ?? []);
  if (choice === 'auto' && own?.kind === 'auto') kinds.push(own.kind);
  return Promise.all(kinds.map(async (kind) => (own?.kind === kind ? own : readHead(builtInHeadPath(kind)))));
}
