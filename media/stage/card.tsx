import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Measure } from '../../common/attention/regions';
import type { Spot } from '../../common/attention/spots';
import { percent, seenBy, times } from '../../common/base/numbers';
import { capitalised, CAUSE_NAMES, causesOf, ordinal } from '../base/words';
import { Badge, Change, Viewers } from '../controls/figures';
import type { ListedElement } from '../logic/element-list';
import { clamp } from '../logic/geometry';
import { origin } from '../state/camera';
import { nameOf } from '../state/findings';
import { mode } from '../state/panes';
import { reading } from '../state/pointer';
import { shownOf } from './sheet';

/** In CSS pixels: between the point and the card, which clears a pin and the cursor, and from the editor's edge. */
const GAP = 14;
const EDGE = 4;
const TALLEST_THING = 140;

/** Says what is under the pointer. It lies over the whole editor, so that no small pane clips it. */
export function Card() {
  const card = useRef<HTMLDivElement>(null);
  const at = reading.value;
  const corner = origin.value;

  useLayoutEffect(() => {
    if (!at) return;
    const { offsetWidth, offsetHeight, style } = card.current!;
    const figure = document.querySelector(`[data-pane=${at.pane.id}]`) ?? document.querySelector('[data-pane=main]')!;
    const { left, top } = figure.querySelector('.pane')!.getBoundingClientRect();
    const { factor } = shownOf(at.pane);
    // It keeps clear of the point, and of the rows of a small thing that it describes.
    const thing = at.spot?.box ?? at.element?.box;
    const rows = thing && thing.height * factor < TALLEST_THING ? [at.y, thing.y, thing.y + thing.height] : [at.y];
    const x = beside([left + corner.x + at.x * factor], offsetWidth, innerWidth);
    const y = beside(
      rows.map((row) => top + corner.y + row * factor),
      offsetHeight,
      innerHeight,
    );
    style.translate = `${x}px ${y}px`;
  });

  if (!at) return null;
  const { pane, x, y, value, spot, element } = at;
  const meaning = pane.look !== 'change' ? 'of the peak' : value < 0 ? 'of full loss' : 'of full gain';
  const screen = pane.side.analysis!.screens.length > 1 ? (spot ?? element)?.screen : undefined;
  const whole = screen === undefined ? 'attention' : `screenful ${screen + 1}`;
  const isOneThing = spot?.box && !spot.region && spot.element?.selector === element?.selector;
  return (
    <div ref={card} class="card" role="tooltip">
      {spot && <AboutSpot spot={spot} whole={whole} />}
      {element && <AboutElement element={element} whole={isOneThing ? undefined : whole} />}
      <div class="line detail position">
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

/** Where a card of this size starts along one axis: after the points, or else before them, and always within the room. */
function beside(points: number[], size: number, room: number): number {
  const behind = Math.max(...points) + GAP;
  const start = behind + size > room - EDGE ? Math.min(...points) - GAP - size : behind;
  return Math.round(clamp(start, EDGE, room - size - EDGE));
}

function Attention({ seen, share, whole }: Pick<Measure, 'seen' | 'share'> & { whole: string }) {
  return (
    <>
      {seen !== undefined && (
        <div class="line">
          <b>{capitalised(seenBy(seen))}</b>
          <Viewers seen={seen} />
        </div>
      )}
      <span>
        {percent(share)} of {whole}
      </span>
    </>
  );
}

function AboutSpot({ spot, whole }: { spot: Spot; whole: string }) {
  return (
    <div>
      <div class="line title">
        <Badge spot={spot} byOrder={mode.value === 'path'} />
        <b class="text">{spot.name}</b>
      </div>
      <Attention {...spot} whole={whole} />
      <span class="detail"> · reached {ordinal(spot.order)}</span>
      <div class="causes">
        {causesOf(spot).map(([cause, part]) => (
          <>
            <span>{CAUSE_NAMES[cause]}</span>
            <span class="bar" style={{ backgroundSize: `${percent(part)} 100%` }} />
            <span>{percent(part, 0)}</span>
          </>
        ))}
      </div>
    </div>
  );
}

/** Without `whole`, the hotspot above has given its name and numbers already. */
function AboutElement({ element, whole }: { element: ListedElement; whole?: string }) {
  const { kind, selector, rank, density } = element;
  return (
    <div>
      {whole && (
        <>
          <div class="line title">
            <b class="text">{nameOf(element)}</b>
          </div>
          <Attention {...element} whole={whole} />
        </>
      )}
      <div class="line detail">
        <span>
          {capitalised(kind)} · rank {rank} · {times(density)} its area
        </span>
        <Change {...element} />
      </div>
      <div class="detail text selector">{selector}</div>
    </div>
  );
}
