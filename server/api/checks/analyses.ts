import { existsSync } from 'node:fs';
import { dirname } from 'pathe';
import type { Analysis, Hooks } from '../../../common/attention/analysis';
import { measureRegions } from '../../../common/attention/regions';
import { SaliencyError } from '../../../common/base/errors';
import type { Case } from '../../../common/config/cases';
import { findRegions, type OpenConfig } from '../../../common/config/lookup';
import { resolveIn, type Owner } from '../../../common/config/owners';
import { fitRegion } from '../../../common/config/scaling';
import type { StoredRegion } from '../../../common/config/schema';
import type { Options } from '../../../common/models/options';
import { optionsSchema } from '../../../common/models/schemas';
import { readImage } from '../../images/picture';
import { analyze } from '../analyze';
import { analyzePair } from '../compare';
import { analyzeCapture, warmForPage } from '../page';
import { earlierSelves, type Analyzed, type Baseline } from './readings';
import { load, type Context, type Loaded } from './sources';

/** The work that the cases of one image or page share: it is loaded once, and analysed once for each set of options. */
export class Analyses {
  private loaded?: Promise<Loaded>;
  private readonly analyzed = new Map<string, Promise<Analyzed>>();
  private readonly baselines = new Map<string, Promise<Baseline>>();

  constructor(
    readonly cases: Case[],
    private readonly context: Context & { open: OpenConfig; hooks: Hooks },
  ) {}

  of(item: Case): Promise<Analyzed> {
    const options = this.optionsOf(item);
    return once(this.analyzed, JSON.stringify(options), async () => {
      const { services, hooks } = this.context;
      const regions = await this.regionsOf(item.owner);
      this.loaded ??= load(this.cases, regions, this.context);
      const warming = item.check.page && warmForPage(services, options, hooks);
      const [{ source, snapshot, targets }] = await Promise.all([this.loaded, warming]);
      const analysis = await (snapshot
        ? analyzeCapture(services, snapshot, options, hooks)
        : analyze(services, source, options, hooks));
      return { source, analysis, targets, regions: measured(analysis, regions) };
    });
  }

  /** The two are analysed as `compare` would. A baseline that was just written has the regions of its image. */
  baselineOf(item: Case, path: string, isFresh: boolean): Promise<Baseline> {
    const options = this.optionsOf(item);
    return once(this.baselines, JSON.stringify([path, options]), async () => {
      if (!existsSync(path)) {
        throw new SaliencyError('input', `${path}: no such file. "saliency check --update-baselines" writes it`);
      }
      const { services, hooks } = this.context;
      const source = await readImage(path);
      const analyzed = await this.of(item);
      const pair = { before: source, after: analyzed.source };
      const { before, after } = await analyzePair(services, pair, options, hooks);
      const regions = await this.regionsOf(isFresh ? item.owner : { at: path });
      return { source, analysis: before, after, regions: measured(before, regions), earlier: earlierSelves(before, analyzed) };
    });
  }

  private optionsOf({ check }: Case): Options {
    return { ...optionsSchema.parse(check), head: check.head && resolveIn(this.context.path, check.head) };
  }

  /** Another configuration that is at fault stops no check. A region that it would have given is an error by itself. */
  private async regionsOf(owner: Owner): Promise<StoredRegion[]> {
    const { path, open } = this.context;
    return (await findRegions(owner, dirname(path), open, path)).regions;
  }
}

function measured(analysis: Analysis, regions: StoredRegion[]): Analyzed['regions'] {
  return measureRegions(
    analysis,
    regions.map((region) => fitRegion(region, analysis)),
  );
}

function once<T>(known: Map<string, T>, key: string, make: () => T): T {
  return known.get(key) ?? known.set(key, make()).get(key)!;
}
