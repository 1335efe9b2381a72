import { useComputed } from '@preact/signals';
import { describeHotspot } from '../base/words';
import { rankHotspots } from '../state/findings';
import type { Pane } from '../state/panes';
import { pointer, reading } from '../state/pointer';
import { showsMarkers } from '../state/preferences';
import { placed } from './gestures';

export function Markers({ pane: { id, side } }: { pane: Pane }) {
  if (!showsMarkers.value || !side.analysis || (id !== 'main' && id !== 'before')) return null;
  // The strongest come last, so that they lie on top.
  const markers = rankHotspots(side.analysis)
    .reverse()
    .map((hotspot, index) => (
      <span
        key={index}
        class="marker"
        role="img"
        aria-label={describeHotspot(hotspot)}
        style={placed({ x: hotspot.x + 0.5, y: hotspot.y + 0.5 }, side)}
        onPointerMove={(event) => {
          event.stopPropagation();
          pointer.value = { pane: id, x: hotspot.x, y: hotspot.y, hotspot };
        }}
      >
        {hotspot.rank}
      </span>
    ));
  return <>{markers}</>;
}

export function Folds({ pane: { side } }: { pane: Pane }) {
  const folds = side.analysis?.screens.slice(1).map(({ y }, index) => (
    <div key={y} class="fold" style={placed({ x: 0, y }, side)}>
      <span>Screenful {index + 2}</span>
    </div>
  ));
  return <>{folds}</>;
}

export function ElementOutline({ pane: { id, side } }: { pane: Pane }) {
  const element = useComputed(() => (reading.value?.pane.id === id ? reading.value.element : undefined)).value;
  return element ? <div class="outline" style={placed(element.box, side)} /> : null;
}
