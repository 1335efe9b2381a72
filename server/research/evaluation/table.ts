import type { Estimate } from '../metrics/interval';
import { LOWER_IS_BETTER, METRIC_TITLES } from '../metrics/names';
import type { Evaluation, Row } from './evaluate';

/** The scores as plain text: a heading, a table and the notes. */
export function formatEvaluation(evaluation: Evaluation): string {
  const cells = tableCells(evaluation);
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const lines = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
  return [describe(evaluation), '', ...lines, '', ...footnotes(evaluation)].join('\n');
}

export function describe({ dataset, scored, viewing, sigma }: Evaluation): string {
  const time = viewing === 'glance' ? 'the first three fixations' : 'all fixations';
  return `${dataset}: ${scored} ${scored === 1 ? 'image' : 'images'}, ${time}, density σ ${sigma}`;
}

export function footnotes({ notes }: Evaluation): string[] {
  return ['± gives the 95% confidence interval of the mean over images. ↓ means that lower is better.', ...notes];
}

/** The header, then one list of cells a row. */
export function tableCells({ metrics, rows }: Evaluation): string[][] {
  const swept = rows.some(({ sweep }) => sweep);
  const titles = metrics.map((metric) => METRIC_TITLES[metric] + (LOWER_IS_BETTER.includes(metric) ? ' ↓' : ''));
  const body = rows.map((row) => {
    const best = bestBlur(row);
    const sweep = best ? `${best.mean.toFixed(3)} at σ ${best.blur}` : '';
    return [row.name, ...metrics.map((metric) => formatEstimate(row.scores[metric])), ...(swept ? [sweep] : [])];
  });
  return [['', ...titles, ...(swept ? ['sAUC at best blur'] : [])], ...body];
}

export function bestBlur({ sweep }: Row) {
  return sweep?.reduce((best, step) => (step.mean > best.mean ? step : best));
}

function formatEstimate(estimate: Estimate | undefined): string {
  if (!estimate) return '–';
  const { mean, high } = estimate;
  return high === undefined ? mean.toFixed(3) : `${mean.toFixed(3)} ±${(high - mean).toFixed(3)}`;
}
