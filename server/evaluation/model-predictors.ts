import { readImage } from '../images/picture';
import { DEFAULT_OPTIONS, type ModelChoice, type Options } from '../saliency/choices';
import type { Analyze } from '../saliency/types';
import { trainedOn } from '../training/head-file';
import type { Predictor } from './evaluate';

/** The settings of which one run can try several values. */
export type Variations = { [Key in 'model' | 'sasWeights' | 'fusion']: Options[Key][] };

export interface Variant {
  name: string;
  options: Options;
}

const USES_SAS_WEIGHTS: ModelChoice[] = ['auto', 'scafi', 'sas'];
const USES_FUSION: ModelChoice[] = ['auto', 'scafi', 'sca'];

/** Every combination that makes a difference. A name leaves out the settings that stay at their default. */
export function variantsOf(shared: Options, variations: Variations): Variant[] {
  const tried = <Key extends keyof Variations>(key: Key, matters: boolean) =>
    [...new Set<Options[Key]>(matters ? variations[key] : [DEFAULT_OPTIONS[key]])].map((value, _, all) => ({
      value,
      words: all.length > 1 || value !== DEFAULT_OPTIONS[key] ? [value] : [],
    }));
  return tried('model', true).flatMap(({ value: model }) =>
    tried('sasWeights', USES_SAS_WEIGHTS.includes(model)).flatMap((weights) =>
      tried('fusion', USES_FUSION.includes(model)).map((fusion) => ({
        name: [model, ...weights.words, ...fusion.words].join(' '),
        options: { ...shared, model, sasWeights: weights.value, fusion: fusion.value },
      })),
    ),
  );
}

export async function modelPredictor(analyze: Analyze, { name, options }: Variant): Promise<Predictor> {
  const saw = await trainedOn(options);
  return {
    name,
    mapOf: async ({ path }) => (await analyze(path, options)).map,
    unblurredOf: async ({ path }) => (await analyze(path, { ...options, blur: 0 })).map,
    async wasTrainedOn({ path }) {
      if (!saw((await readImage(path)).bytes)) return false;
      // What the head saw does not matter for a photo that `auto` hands to SCAFI, which has no head.
      return options.model !== 'auto' || (await analyze(path, options)).model !== 'scafi';
    },
  };
}
