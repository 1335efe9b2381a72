import type { AuditedPage, AuditedView, Finding, Item } from '../../../../common/advice/audit';
import type { Analysis } from '../../../../common/attention/analysis';
import { paint } from '../../../../common/attention/paint';
import type { Screen } from '../../../../common/attention/shares';
import { spotsOf, type Spot } from '../../../../common/attention/spots';
import { createGrid, sample } from '../../../../common/geometry/grid';
import type { Picture as Source, Pixels } from '../../../images/picture';
import { rowsOf } from '../../../images/pixels';
import { embed } from '../../reports/figure';
import type { Mark, Picture } from '../../reports/shot';

/** All that the report keeps of a page is compressed, so an audit's memory grows by about 100 kB a picture. */

export interface Screenful extends Picture {
  /** The attention, to lay over it. */
  heat: string;
  /** In the order in which they are typically reached. */
  path: (Pick<Spot, 'x' | 'y' | 'name' | 'share' | 'seen'> & { selector?: string })[];
}

export interface Evidence {
  picture: Picture;
  marks: Mark[];
  caption: string;
}

export interface IllustratedView {
  view: AuditedView;
  screenfuls: Screenful[];
}

export interface IllustratedFinding {
  finding: Finding;
  evidence: Evidence[];
}

export interface IllustratedPage extends Omit<AuditedPage, 'views'> {
  views: IllustratedView[];
  findings: IllustratedFinding[];
}

const WIDTH = { screenful: 1280, evidence: 800, heat: 128 };
/** A long page is decoded no larger than this. */
const MOST_PIXELS = 16e6;
const LONGEST_PATH = 5;

/** `first` is the first screenful, which has been decoded already. */
export async function drawScreenfuls(source: Source, first: Pixels, analysis: Analysis): Promise<Screenful[]> {
  const { width, height, screens } = analysis;
  const scale = Math.min(1, WIDTH.screenful / width, Math.sqrt(MOST_PIXELS / (width * height)));
  const scaled = (length: number) => Math.max(1, Math.floor(length * scale));
  const whole = screens.length > 1 ? await source.decode({ width: scaled(width), height: scaled(height) }) : first;
  const spots = spotsOf(analysis).filter(({ rank }) => rank <= LONGEST_PATH);
  const screenfuls: Screenful[] = [];
  for (const [index, screen] of screens.entries()) {
    const pixels = index ? rowsOf(whole, scaled(screen.y), scaled(screen.height)) : first;
    const [src, heat] = await Promise.all([embed(pixels, WIDTH.screenful), drawHeat(analysis, screen)]);
    const path = spots
      .filter((spot) => spot.screen === index)
      .sort((a, b) => a.order - b.order)
      .map(({ x, y, name, share, seen, box, element }) => ({
        x,
        y,
        name,
        share,
        seen,
        selector: box && element?.selector,
      }));
    screenfuls.push({ src, heat, path, area: { x: 0, width, ...screen } });
  }
  return screenfuls;
}

/** The map is smooth, so a small picture of it serves at any size. */
function drawHeat({ map, width, height }: Analysis, screen: Screen): Promise<string> {
  const cell = Math.max(width, screen.height) / WIDTH.heat;
  const size = { width: Math.ceil(width / cell), height: Math.ceil(screen.height / cell) };
  const grid = createGrid(size, (x, y) =>
    sample(map, (x + 0.5) / size.width, (screen.y + ((y + 0.5) / size.height) * screen.height) / height),
  );
  return embed({ ...size, data: new Uint8Array(paint(grid, 'overlay').buffer) }, size.width);
}

export async function drawEvidence(
  source: Uint8Array | Pixels,
  area: Picture['area'],
  caption: string,
  faults: Item[] = [],
  action?: Item,
): Promise<Evidence> {
  const marks: Mark[] = faults.map(({ box }) => ({ box, fault: true }));
  if (action) marks.push({ box: action.box, fault: false, label: 'Main action' });
  return { picture: { src: await embed(source, WIDTH.evidence), area }, marks, caption };
}
