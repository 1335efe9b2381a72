import { ticks } from 'd3-array';
import type { Row } from './tally';
import { BLURS } from './sweep';
import { bestBlur } from './table';

/** Okabe and Ito's palette, which is safe for colour-blind readers. Further rows repeat it with dashes. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
const DASHES = ['', '7 4', '2 4'];
const PLOT = { left: 64, right: 620, top: 12, bottom: 300 };
const LEGEND = { left: 645, pitch: 20 };

/** Shuffled AUC against blur, with a dot on each row's best. A single curve has its confidence band. */
export function BlurCurves({ rows }: { rows: Row[] }) {
  const banded = rows.length === 1;
  const values = rows.flatMap(({ sweep = [] }) =>
    sweep.flatMap(({ mean, low = mean, high = mean }) => (banded ? [low, high] : [mean])),
  );
  const [least, most] = [Math.min(...values) - 0.005, Math.max(...values) + 0.005];
  const widest = Math.max(...BLURS);
  const x = (blur: number) => PLOT.left + ((PLOT.right - PLOT.left) * blur) / widest;
  const y = (sauc: number) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (sauc - least)) / (most - least);
  const height = Math.max(PLOT.bottom + 48, (rows.length + 1) * LEGEND.pitch);

  return (
    <svg
      viewBox={`0 0 900 ${height}`}
      role="img"
      aria-label="Shuffled AUC against blur"
      font-size="13"
      fill="currentColor"
    >
      {ticks(least, most, 6).map((sauc) => (
        <g transform={`translate(0 ${y(sauc)})`}>
          <line x1={PLOT.left} x2={PLOT.right} stroke="var(--line)" />
          <text x={PLOT.left - 8} dy="0.35em" text-anchor="end">
            {sauc.toFixed(3)}
          </text>
        </g>
      ))}
      {ticks(0, widest, 8).map((blur) => (
        <text x={x(blur)} y={PLOT.bottom + 20} text-anchor="middle">
          {blur}
        </text>
      ))}
      <text x={x(widest / 2)} y={PLOT.bottom + 42} text-anchor="middle">
        σ as a share of the long side
      </text>
      {rows.map((row, index) => {
        const { sweep = [] } = row;
        const best = bestBlur(row);
        const colour = COLOURS[index % COLOURS.length];
        const dashes = DASHES[Math.floor(index / COLOURS.length) % DASHES.length];
        const stroke = { stroke: colour, 'stroke-width': 2, 'stroke-dasharray': dashes, fill: 'none' };
        const line = (part: 'mean' | 'low' | 'high') =>
          sweep.map((step) => `${x(step.blur)},${y(step[part] ?? step.mean)}`);
        return (
          <g>
            {banded && (
              <polygon points={[...line('low'), ...line('high').reverse()].join(' ')} fill={colour} opacity={0.15} />
            )}
            <polyline points={line('mean').join(' ')} {...stroke} />
            {best && <circle cx={x(best.blur)} cy={y(best.mean)} r={4.5} fill={colour} />}
            <g transform={`translate(${LEGEND.left} ${PLOT.top + index * LEGEND.pitch})`}>
              <line x2={24} {...stroke} />
              <text x={32} dy="0.35em">
                {row.name}
              </text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}
