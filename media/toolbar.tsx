import { percent } from '../common/base/numbers';
import { send } from './base/host';
import { IconButton } from './controls/button';
import { Segments } from './controls/segments';
import { fits, scale, toggleFit, ZOOM_STEP, zoomBy } from './state/camera';
import { mode, modes, panes } from './state/panes';
import { chosenMode, opacity, showsMarkers, showsSidebar, type Mode } from './state/preferences';
import { after } from './state/received';
import { drawing } from './state/regions';

const MODE_NAMES: Record<Mode, [name: string, about: string]> = {
  overlay: ['Overlay', 'heat over the image'],
  focus: ['Focus', 'only what is noticed stays clear'],
  map: ['Map', 'the map alone'],
  layers: ['Layers', "the map's parts side by side"],
  change: ['Change', 'attention gained and lost'],
};

export function Toolbar() {
  const disabled = !after.value?.analysis;
  return (
    <header class="toolbar">
      <Segments
        label="View"
        names={MODE_NAMES}
        values={modes.value}
        value={mode.value}
        onChange={(next) => (chosenMode.value = next)}
      />
      <Opacity />
      <div class="actions">
        <Zoom />
        <IconButton icon="markers" label="Hotspot numbers" keys="H" toggle={showsMarkers} />
        <IconButton icon="region" label="Draw a region" keys="Shift+drag" toggle={drawing} disabled={disabled} />
        <IconButton
          icon="export"
          label="Export overlay as PNG"
          disabled={disabled}
          onClick={() => send({ type: 'do', action: 'exportOverlay' })}
        />
        <IconButton icon="sidebar" label="Details" toggle={showsSidebar} />
      </div>
    </header>
  );
}

function Opacity() {
  return (
    <label class="opacity">
      <span>Opacity</span>
      <input
        type="range"
        min="0"
        max="1"
        step="0.05"
        value={opacity.value}
        aria-label="Opacity"
        aria-valuetext={percent(opacity.value, 0)}
        disabled={panes.value.at(0)?.look !== 'overlay'}
        onInput={({ currentTarget }) => (opacity.value = currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function Zoom() {
  const next = fits.value ? 'Zoom to 100%' : 'Zoom to fit';
  const level = fits.value ? 'Fit' : percent(scale.value, 0);
  return (
    <>
      <IconButton icon="zoom-out" label="Zoom out" keys="-" onClick={() => zoomBy(1 / ZOOM_STEP)} />
      <button
        class="tool zoom"
        title={`${next} (${fits.value ? 1 : 0})`}
        aria-label={`${level}. ${next}`}
        onClick={() => toggleFit()}
      >
        {level}
      </button>
      <IconButton icon="zoom-in" label="Zoom in" keys="+" onClick={() => zoomBy(ZOOM_STEP)} />
    </>
  );
}
