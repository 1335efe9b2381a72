import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { succeed, timed, type Row } from './measure';

const COLUMNS = 50;

/** A static table with this many cells, which is just short of the tallest page at 50,000. */
function tableOf(cells: number): string {
  const row = (at: number) =>
    Array.from({ length: COLUMNS }, (_, column) => `<td>${at * COLUMNS + column}</td>`).join('');
  const rows = Array.from({ length: cells / COLUMNS }, (_, at) => `<tr>${row(at)}</tr>`);
  return `<!doctype html><style>td { font-size: 8px; height: 32px }</style><table>\n${rows.join('\n')}\n</table>`;
}

/** `saliency page` from start to exit on long static pages, with every element's selector and source line. */
export async function benchElements(folder: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const cells of [5000, 50_000]) {
    const file = join(folder, `${cells}.html`);
    writeFileSync(file, tableOf(cells));
    const ms = await timed(() => succeed('page', file, '--full-page', '--json', '--out', folder));
    rows.push({ name: `A full page of ${cells.toLocaleString('en')} elements`, value: ms / 1000, unit: 's' });
  }
  return rows;
}
