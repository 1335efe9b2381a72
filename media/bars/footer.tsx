import { gradient, type Look } from '../../common/attention/paint';
import { percent } from '../../common/base/numbers';
import { CATALOG } from '../../common/models/catalog';
import { IconButton } from '../controls/button';
import { fits, scale, toggleFit, ZOOM_STEP, zoomBy } from '../state/camera';
import { movement } from '../state/findings';
import { hasOpacity, mode, panes } from '../state/panes';
import { opacity } from '../state/preferences';
import { after } from '../state/received';

const ENDS: Partial<Record<Look, [low: string, high: string]>> = {
  focus: ['Missed', 'Noticed'],
  change: ['Lost', 'Gained'],
};

/** The legend, the controls of the picture, and a summary that screen readers announce when the map arrives. */
export function Footer() {
  const analysis = after.value?.analysis;
  const pane = analysis && panes.value.at(0);
  return (
    <footer>
      {pane && (mode.value === 'path' ? <span class="text">Typical order. Viewers differ.</span> : <Legend look={pane.look} />)}
      {pane && hasOpacity(pane) && <Opacity />}
      <span class="summary text" role="status">
        {analysis &&
          [movement.value, `${CATALOG[analysis.model].label} model`, `${analysis.width} × ${analysis.height}`]
            .filter(Boolean)
            .join(' · ')}
      </span>
      <Zoom />
    </footer>
  );
}

function Legend({ look }: { look: Look }) {
  const [low, high] = ENDS[look] ?? ['Less', 'More'];
  return (
    <span class="legend" role="img" aria-label={`Colour scale from ${low} to ${high}`}>
      {low}
      <span class="scale" style={{ backgroundImage: gradient(look) }} />
      {high}
    </span>
  );
}

function Opacity() {
  return (
    <label class="opacity" title="Opacity">
      <span>Opacity</span>
      <input
        type="range"
        min="0"
        max="1"
        step="0.05"
        value={opacity.value}
        aria-label="Opacity"
        aria-valuetext={percent(opacity.value, 0)}
        onInput={({ currentTarget }) => (opacity.value = currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function Zoom() {
  const next = fits.value ? 'Zoom to 100%' : 'Zoom to fit';
  const level = fits.value ? 'Fit' : percent(scale.value, 0);
  return (
    <span class="zoom">
      <IconButton icon="zoom-out" label="Zoom out" keys="-" onClick={() => zoomBy(1 / ZOOM_STEP)} />
      <button
        class="tool level"
        title={`${next} (${fits.value ? 1 : 0})`}
        aria-label={`${level}. ${next}`}
        onClick={() => toggleFit()}
      >
        {level}
      </button>
      <IconButton icon="zoom-in" label="Zoom in" keys="+" onClick={() => zoomBy(ZOOM_STEP)} />
    </span>
  );
}
