import { gradient, type Look } from '../common/attention/paint';
import { percent } from '../common/base/numbers';
import { CATALOG } from '../common/models/catalog';
import { change } from './state/findings';
import { panes } from './state/panes';
import { after } from './state/received';

const ENDS: Partial<Record<Look, [low: string, high: string]>> = {
  focus: ['Missed', 'Noticed'],
  difference: ['Lost', 'Gained'],
};

/** The legends, and a summary that screen readers announce when the map arrives. */
export function Footer() {
  const analysis = after.value?.analysis;
  const looks = analysis ? [...new Set(panes.value.map(({ look }) => look))] : [];
  return (
    <footer>
      {looks.map((look) => (
        <Legend key={look} look={look} />
      ))}
      <span class="summary" role="status">
        {analysis &&
          [
            change.value && `${percent(change.value.moved, 0)} of attention moved`,
            `${CATALOG[analysis.model].label} model`,
            `${analysis.width} × ${analysis.height}`,
          ]
            .filter(Boolean)
            .join(' · ')}
      </span>
    </footer>
  );
}

function Legend({ look }: { look: Look }) {
  const [low, high] = ENDS[look] ?? ['Less', 'More attention'];
  return (
    <span class="legend" role="img" aria-label={`Colour scale from ${low} to ${high}`}>
      {low}
      <span class="scale" style={{ backgroundImage: gradient(look) }} />
      {high}
    </span>
  );
}
