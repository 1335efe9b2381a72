import { inTen, NO_CLEAR_CHANGE, percent, points } from '../../common/base/numbers';
import { intersect } from '../../common/geometry/boxes';
import type { Box } from '../../common/geometry/types';
import type { Changed } from '../base/words';
import { greatestChanges } from '../logic/element-list';
import { scaleBox } from '../logic/geometry';
import { elements } from '../state/findings';
import type { Pane } from '../state/panes';
import { showsPins } from '../state/preferences';
import { regions, type MeasuredRegion } from '../state/regions';
import { Frame, labelOf, Tag, type Label } from './tag';

/** A picture as it is shown: `factor` is the CSS pixels for each pixel of its image. */
export interface Shown {
  pane: Pane;
  factor: number;
}

export interface LabelledBox {
  box: Box;
  label: Label;
}

/** The hues of the map of gains and losses, dark enough for white text. */
const GAINED = '#1a7f37';
const LOST = '#762a83';
const LONGEST_NAME = 28;
const MOST_CHANGES = 2;

export function regionBoxOf(region: MeasuredRegion, { pane, factor }: Shown): LabelledBox {
  const measured = pane.id === 'before' ? region.before! : region;
  const { seen, share } = measured;
  const name = region.name.length > LONGEST_NAME ? `${region.name.slice(0, LONGEST_NAME - 1)}…` : region.name;
  const attention = seen === undefined ? percent(share) : `${inTen(seen)} · ${percent(share)}`;
  const figure = !pane.earlier || region.change === undefined ? attention : region.clear ? points(region.change) : NO_CLEAR_CHANGE;
  const text = pane.id === 'main' || pane.id === 'before' ? `${name} · ${figure}` : name;
  return labelled(text, measured, { pane, factor }, pane.earlier && region);
}

/** The regions, and in Change the elements that gained and lost most. A change whose label has no room is left out. */
export function boxesOf(shown: Shown): LabelledBox[] {
  const boxes = regions.value.map((region) => regionBoxOf(region, shown));
  if (!shown.pane.earlier || !showsPins.value) return boxes;
  for (const element of greatestChanges(elements.value, MOST_CHANGES)) {
    const next = labelled(points(element.change!), element.box, shown, element);
    if (!boxes.some(({ label }) => intersect(label, next.label))) boxes.push(next);
  }
  return boxes;
}

export function Boxes(shown: Shown) {
  const boxes = boxesOf(shown);
  return (
    <g aria-hidden="true">
      {boxes.map(({ box, label }) => (
        <Frame box={box} colour={label.fill} />
      ))}
      {boxes.map(({ label }) => (
        <Tag {...label} />
      ))}
    </g>
  );
}

function labelled(text: string, inImage: Box, { pane, factor }: Shown, { change = 0, clear }: Changed = {}): LabelledBox {
  const box = scaleBox(inImage, factor);
  const label = labelOf(text, box, scaleBox({ ...pane.side, x: 0, y: 0 }, factor));
  return { box, label: clear ? { ...label, fill: change > 0 ? GAINED : LOST } : label };
}
