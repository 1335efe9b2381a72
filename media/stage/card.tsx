import { useLayoutEffect, useRef } from 'preact/hooks';
import { percent } from '../../common/base/numbers';
import { CAUSE_NAMES, causesOf } from '../base/words';
import { Change } from '../controls/list';
import { clamp, layout, origin, scale } from '../state/camera';
import { finderOf, type ListedElement, type RankedHotspot } from '../state/findings';
import type { Pane } from '../state/panes';
import { reading } from '../state/pointer';
import { after } from '../state/received';

/** Between the point and the card, in CSS pixels. It clears a marker and the cursor. */
const GAP = 16;
const MODIFIER = navigator.userAgent.includes('Macintosh') ? 'Cmd' : 'Ctrl';

/** Says what is under the pointer: always the position and value, and any hotspot or element. */
export function Card({ pane }: { pane: Pane }) {
  const card = useRef<HTMLDivElement>(null);
  const at = reading.value?.pane.id === pane.id ? reading.value : undefined;
  const factor = (scale.value * after.value!.width) / pane.side.width;
  const corner = origin.value;

  useLayoutEffect(() => {
    if (!at || !card.current) return;
    const { offsetWidth, offsetHeight, style } = card.current;
    const { width, height } = layout.value.pane;
    const beside = (point: number, size: number, room: number) =>
      clamp(point + GAP + size > room ? point - GAP - size : point + GAP, 0, room - size);
    const left = beside(corner.x + at.x * factor, offsetWidth, width);
    const top = beside(corner.y + at.y * factor, offsetHeight, height);
    style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  });

  if (!at) return null;
  const { x, y, value, hotspot, element } = at;
  const meaning = pane.look !== 'difference' ? 'of the peak' : value < 0 ? 'of full loss' : 'of full gain';
  return (
    <div ref={card} class="card" role="tooltip">
      {hotspot && <AboutHotspot hotspot={hotspot} screens={pane.side.analysis!.screens.length} />}
      {element && <AboutElement element={element} />}
      <div class="line detail">
        <span>
          x {x}, y {y}
        </span>
        <span>
          {percent(Math.abs(value), 0)} {meaning}
        </span>
      </div>
    </div>
  );
}

function AboutHotspot({ hotspot, screens }: { hotspot: RankedHotspot; screens: number }) {
  return (
    <div>
      <div class="line">
        <b>Hotspot {hotspot.rank}</b>
        <b>
          {percent(hotspot.share)} of {screens > 1 ? `screenful ${hotspot.screen + 1}` : 'attention'}
        </b>
      </div>
      {causesOf(hotspot).map(([cause, part]) => (
        <div key={cause} class="line cause">
          <span>{CAUSE_NAMES[cause]}</span>
          <span class="bar" style={{ backgroundSize: `${percent(part)} 100%` }} />
          <span>{percent(part, 0)}</span>
        </div>
      ))}
    </div>
  );
}

function AboutElement({ element }: { element: ListedElement }) {
  const { kind, text, selector, rank, share, change } = element;
  return (
    <div>
      <div class="line">
        <b class="text">{text || kind}</b>
        {change !== undefined && <Change change={change} />}
        <b>{percent(share)}</b>
      </div>
      <div class="line detail">
        <span class="text selector">{selector}</span>
        <span>
          {kind}, rank {rank}
        </span>
      </div>
      {finderOf(element) && <div class="detail">{MODIFIER}+click to find in source</div>}
    </div>
  );
}
