import { existsSync, realpathSync } from 'node:fs';
import { extname, resolve } from 'pathe';
import { SaliencyError } from '../../../common/base/errors';
import type { Case } from '../../../common/config/cases';
import { RegionFile } from '../../../common/config/region-file';
import { storeRegion } from '../../../common/config/scaling';
import { readConfigText, writeConfigText } from '../../base/config-text';
import { writeOutput } from '../../base/files';
import { tagOf, withTag } from '../../base/provenance';
import { readImage } from '../../images/picture';
import { recordedScreenshot } from '../page';
import type { PageAnalysis } from '../../../common/attention/analysis';
import { targetOf } from './outcomes';
import { read, type Analyzed } from './readings';

/** Replaces baselines with what their checks show now. */
export class BaselineWriter {
  private readonly written = new Map<string, Pick<Analyzed, 'regions'> & { width: number; height: number }>();
  private readonly inputs: Set<string>;

  /** `keys` tells which cases show the same picture. */
  constructor(
    private readonly config: string,
    private readonly keys: Map<Case, string>,
  ) {
    this.inputs = new Set([...keys.keys()].map(({ owner }) => realPath(owner.at)));
  }

  async write(item: Case, path: string, analyzed: Analyzed): Promise<void> {
    const obstacle = this.obstacleTo(item, path, analyzed);
    if (obstacle) throw new SaliencyError('input', `${path} was not updated: ${obstacle}`);
    if (this.written.has(path)) return;
    const { source, analysis, regions } = analyzed;
    const bytes = item.check.page
      ? await recordedScreenshot(analysis as PageAnalysis)
      : (await readImage(source)).bytes;
    // With its tag, "saliency page" goes on replacing a baseline that it made.
    const tag = item.check.page && tagOf(path);
    await writeOutput(realPath(path), tag ? withTag([bytes], tag) : bytes);
    this.written.set(path, { regions, width: analysis.width, height: analysis.height });
  }

  /** Gives each new baseline the regions that it shows, so that one which moves later is compared with its old place. */
  async saveRegions(): Promise<void> {
    const start = new RegionFile(this.config, await readConfigText(this.config));
    let file = start;
    for (const [at, { regions, ...size }] of this.written) {
      const gone = file.regionsOf({ at }).filter((old) => !regions.some(({ name }) => name === old.name));
      file = gone.reduce((rest, { name }) => rest.remove({ at }, name), file);
      file = file.set(
        { at },
        regions.map((region) => storeRegion(region, size)),
      );
    }
    if (file !== start) await writeConfigText(realPath(this.config), file.text);
  }

  private obstacleTo(item: Case, path: string, analyzed: Analyzed): string | undefined {
    const extension = item.check.page ? '.png' : extname(item.owner.at).toLowerCase();
    if (extname(path).toLowerCase() !== extension) return `its name must end in ${extension}`;
    if (this.inputs.has(realPath(path))) return 'it is the image of a check';
    const [other] =
      [...this.keys].find(([{ baseline }, key]) => baseline === path && key !== this.keys.get(item)) ?? [];
    if (other) return `it is also the baseline of ${other.name}, which shows something else`;
    // A page that lacks a target is most likely the wrong page.
    for (const expectation of item.check.expect) {
      const reading = read(expectation, analyzed);
      if ('fault' in reading) return `${targetOf(expectation)} ${reading.fault}`;
    }
  }
}

/** Writing through a link keeps the link. */
const realPath = (path: string) => (existsSync(path) ? resolve(realpathSync.native(path)) : path);
