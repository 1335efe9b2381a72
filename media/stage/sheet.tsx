import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { RankedElement } from '../../common/attention/elements';
import { percent } from '../../common/base/numbers';
import { intersect } from '../../common/geometry/boxes';
import { reduce } from '../base/pictures';
import { scaleBox } from '../logic/geometry';
import type { Shown } from '../marks/boxes';
import { filterOf, paintHeat } from '../marks/heat';
import { Drawing, Marks } from '../marks/marks';
import { origin, scale } from '../state/camera';
import { picked } from '../state/findings';
import { opacityOf, type Pane } from '../state/panes';
import { gridHeightOf, reading } from '../state/pointer';
import { after } from '../state/received';
import { placed } from './gestures';

/** From this zoom on, pixels are drawn as squares. */
const PIXELATED = 3;

export function shownOf(pane: Pane): Shown {
  return { pane, factor: (scale.value * after.value!.width) / pane.side.width };
}

/** A layer with the place and size of a pane's picture. Zoom and pan only move and size it, so no pixels are painted by script. */
export function Sheet({ pane, class: name, children }: { pane: Pane; class: string; children: ComponentChildren }) {
  const { factor } = shownOf(pane);
  const style = {
    width: `${pane.side.width * factor}px`,
    height: `${pane.side.height * factor}px`,
    translate: `${Math.round(origin.value.x)}px ${Math.round(origin.value.y)}px`,
  };
  return (
    <div class={`sheet ${name}`} style={style}>
      {children}
    </div>
  );
}

/** An image with its map and its marks. */
export function Picture({ pane }: { pane: Pane }) {
  const { side, grid, look } = pane;
  const url = side.image?.src;
  // An effect runs after the paint, so the pins come a moment after the map and do not hold it up.
  useEffect(() => void (grid && reduce(side)), [side, grid]);
  return (
    <>
      <img
        key={url}
        class={scale.value >= PIXELATED ? 'pixelated' : undefined}
        src={url}
        alt={side.label}
        decoding="sync"
        draggable={false}
        style={{ backgroundColor: side.analysis?.background ?? '#fff', filter: filterOf(look) }}
      />
      {grid && <Heat pane={pane} />}
      <Outlines pane={pane} />
      <Drawing>
        <Marks {...shownOf(pane)} />
      </Drawing>
    </>
  );
}

function Heat({ pane }: { pane: Pane }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => void paintHeat(canvas.current!, pane.grid!, pane.look), [pane.grid, pane.look]);
  const height = percent(gridHeightOf(pane) / pane.side.height, 4);
  return <canvas ref={canvas} aria-hidden="true" style={{ opacity: opacityOf(pane), height }} />;
}

/** Around the element that is pointed at, and the one that was clicked. */
function Outlines({ pane }: { pane: Pane }) {
  const pointed = useComputed(() => (reading.value?.pane.id === pane.id ? reading.value.element : undefined)).value;
  const chosen = pane.id === 'main' ? picked.value : undefined;
  const { factor } = shownOf(pane);
  // An element may run on past the picture's edge.
  const around = ({ box }: RankedElement) => placed(scaleBox(intersect(box, { ...pane.side, x: 0, y: 0 }) ?? box, factor));
  return (
    <>
      {pointed && pointed !== chosen && <div class="outline" style={around(pointed)} />}
      {chosen && <div class="outline picked" style={around(chosen)} />}
    </>
  );
}
