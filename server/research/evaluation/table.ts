import { percent } from '../../../common/base/numbers';
import type { Estimate } from '../metrics/interval';
import { LOWER_IS_BETTER, METRIC_TITLES } from '../metrics/names';
import type { Evaluation } from './evaluate';
import type { Row } from './tally';

/** The scores as plain text: a heading, the tables and the notes. */
export function formatEvaluation(evaluation: Evaluation): string {
  const calibrations = calibrationTables(evaluation).flatMap(({ title, cells }) => [title, '', ...aligned(cells), '']);
  const scores = aligned(tableCells(evaluation));
  return [describe(evaluation), '', ...scores, '', ...calibrations, ...footnotes(evaluation)].join('\n');
}

function aligned(cells: string[][]): string[] {
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  return cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}

/** For each row that gives "seen by", what it predicted and what viewers did, by tenths of the scale. */
export function calibrationTables({ rows }: Evaluation): { title: string; cells: string[][] }[] {
  return rows.flatMap(({ name, seen }) => {
    if (!seen) return [];
    const { meanError, tenths, bestCurve } = seen;
    const curve = `rate ${bestCurve.rate.toFixed(2)} and power ${bestCurve.power.toFixed(2)}`;
    return {
      title: `Seen by, for ${name}: the mean error is ${meanError.toFixed(3)}. The best curve here has ${curve}.`,
      cells: [
        ['Tenth from', ...tenths.map(({ from }) => from.toFixed(1))],
        ['Predicted', ...tenths.map(({ predicted }) => predicted.toFixed(2))],
        ['Observed', ...tenths.map(({ observed }) => observed.toFixed(2))],
        ['Boxes', ...tenths.map(({ boxes }) => String(boxes))],
      ],
    };
  });
}

export function describe({ dataset, scored, viewing, sigma }: Evaluation): string {
  const time = viewing === 'glance' ? 'the first three fixations' : 'all fixations';
  return `${dataset}: ${scored} ${scored === 1 ? 'image' : 'images'}, ${time}, density σ ${sigma}`;
}

export function footnotes({ notes, rows }: Evaluation): string[] {
  const order = 'Order is how often, of two hotspots that a viewer looked at, the one predicted first came first.';
  return [
    '± gives the 95% confidence interval of the mean over images. ↓ means that lower is better.',
    ...(rows.some((row) => row.order) ? [order] : []),
    ...notes,
  ];
}

/** The header, then one list of cells a row. A column with no cell is left out. */
export function tableCells({ metrics, rows }: Evaluation): string[][] {
  const columns = [
    ['', ...rows.map(({ name }) => name)],
    ...metrics.map((metric) => [
      METRIC_TITLES[metric] + (LOWER_IS_BETTER.includes(metric) ? ' ↓' : ''),
      ...rows.map(({ scores }) => formatEstimate(scores[metric])),
    ]),
    ['sAUC at best blur', ...rows.map(bestBlur).map((best) => (best ? `${best.mean.toFixed(3)} at σ ${best.blur}` : ''))],
    ['Order', ...rows.map(({ order }) => (order ? `${percent(order.right / order.pairs)} of ${order.pairs}` : ''))],
  ].filter((column) => column.slice(1).some(Boolean));
  return columns[0].map((_, row) => columns.map((column) => column[row]));
}

export function bestBlur({ sweep }: Row) {
  return sweep?.reduce((best, step) => (step.mean > best.mean ? step : best));
}

function formatEstimate(estimate: Estimate | undefined): string {
  if (!estimate) return '–';
  const { mean, high } = estimate;
  return high === undefined ? mean.toFixed(3) : `${mean.toFixed(3)} ±${(high - mean).toFixed(3)}`;
}
