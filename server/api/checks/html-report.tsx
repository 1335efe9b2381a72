import { difference } from '../../../common/attention/difference';
import { summarize, tally } from '../../../common/checks/summary';
import { groupBy } from '../../../common/base/maps';
import { renderDifference, renderPicture } from '../render';
import { renderReport } from '../reports/document';
import { embed } from '../reports/figure';
import { Caveat, Tiles } from '../reports/parts';
import { shortPath } from '../reports/paths';
import type { Picture } from '../reports/shot';
import { card, hasMiss, missesFirst, type Entry } from './html-card';
import type { Analyzed, Baseline } from './readings';
import type { CheckRun } from './run';

const PICTURE_WIDTH = 1280;

const STYLE = `
.card > figure, .card > .pictures { margin: 1rem 0 0; break-inside: avoid; }
.card h3:not(:first-child) { margin-top: 1.5rem; }
@media print { .card:not(:has(.long)) { break-inside: avoid; } }
.outcomes th[scope=row] { white-space: nowrap; }
.outcomes .message { width: 100%; overflow-wrap: anywhere; }
`;

/** Gathers a run's checks. It keeps compressed pictures only, and draws each once, however many checks share it. */
export class HtmlReport {
  private readonly entries: Entry[] = [];
  private readonly overlays = new WeakMap<Analyzed, Picture>();
  private readonly changes = new WeakMap<Baseline, Picture>();

  async add({ result, analyzed, baseline }: CheckRun): Promise<void> {
    const overlay = analyzed && (await this.overlayOf(analyzed));
    const compared = analyzed &&
      baseline && { overlay: await this.overlayOf(baseline), change: await this.changeOf(baseline, analyzed) };
    this.entries.push({ result, overlay, baseline: compared });
  }

  /** `file` is the configuration's path. */
  html(file: string): string {
    const results = this.entries.map(({ result }) => result);
    const { passed, failed, error } = tally(results);
    const groups = [...groupBy(missesFirst(this.entries, hasMiss), (entry) => entry.overlay?.src ?? entry).values()];
    const shown = new Map<string, string>();
    const body = (
      <>
        <p class="lead">
          {summarize(results)} <span class="muted">in {shortPath(file)}</span>
        </p>
        <Tiles
          tiles={[
            [failed, 'Failed', 'bad'],
            [error, 'Not measured', 'warn'],
            [passed, 'Passed', 'good'],
          ]}
        />
        <Caveat />
        {groups.map((group) => card(group, shown))}
      </>
    );
    return renderReport('Saliency checks', body, STYLE);
  }

  private async overlayOf(analyzed: Analyzed): Promise<Picture> {
    const { source, analysis } = analyzed;
    const draw = () => renderPicture(source, analysis.background, { grid: analysis.map, look: 'overlay' });
    return drawOnce(this.overlays, analyzed, analyzed, draw);
  }

  private changeOf(baseline: Baseline, analyzed: Analyzed): Promise<Picture> {
    const { analysis: before, after } = baseline;
    const draw = () => renderDifference(analyzed.source, { after, difference: difference(before, after) });
    return drawOnce(this.changes, baseline, analyzed, draw);
  }
}

async function drawOnce<Key extends object>(
  drawn: WeakMap<Key, Picture>,
  key: Key,
  { analysis: { width, height } }: Analyzed,
  draw: () => Promise<Uint8Array>,
): Promise<Picture> {
  const picture = drawn.get(key) ?? {
    src: await embed(await draw(), PICTURE_WIDTH),
    area: { x: 0, y: 0, width, height },
  };
  drawn.set(key, picture);
  return picture;
}
