import { isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import Papa from 'papaparse';
import { SaliencyError } from '../../../common/base/errors';
import { numberReader } from './numbers';

/** One row of fixations.csv. Where the tracker lost the eye, x and y are NaN. */
export interface FixationRow {
  /** As a spreadsheet numbers it. */
  row: number;
  image: string;
  viewer: string;
  order: number;
  x: number;
  y: number;
}

const REQUIRED = ['image', 'viewer', 'x', 'y'];
const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header may be, under titles and a tracker's preamble. */
const HEADER_ROWS = 100;

export function parseFixations(bytes: Buffer, file: string): FixationRow[] {
  const fail = (message: string) => new SaliencyError('input', `${file}: ${message}`);
  const text = decodeBuffer(bytes, { defaultEncoding: isUtf8(bytes) ? 'utf-8' : 'windows-1252' }).replace(
    /\r\n?/g,
    '\n',
  );
  const { delimiter, index, names, missing } = findHeader(text);
  if (missing.length) {
    throw fail(
      `has no column named ${missing.map((name) => `"${name}"`).join(' or ')}; its header needs ${REQUIRED.join(', ')}`,
    );
  }
  const twice = [...REQUIRED, 'order'].find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) throw fail(`has two columns named "${twice}"`);

  const { data, errors } = Papa.parse<string[]>(text, { delimiter, transform: (cell) => cell.trim() });
  const broken = errors.find(({ row = 0 }) => row > index);
  if (broken) throw fail(`row ${(broken.row ?? 0) + 1}: ${broken.message}`);

  const [image, viewer, x, y, order] = [...REQUIRED, 'order'].map((name) => names.indexOf(name));
  // An image may be named #1.png.
  const isComment = ([first, ...rest]: string[]) =>
    first.startsWith('#') && (!/\d/.test(rest.join()) || (first.startsWith('# ') && rest.length < Math.max(x, y)));
  // Exports that were joined end to end repeat their header.
  const isHeader = (cells: string[]) => columnName(cells[x] ?? '') === 'x';
  const records = data
    .map((cells, at) => ({ cells, row: at + 1 }))
    .slice(index + 1)
    .filter(({ cells }) => cells.some(Boolean) && !isComment(cells) && !isHeader(cells));
  const readNumber = numberReader(records.flatMap(({ cells }) => [cells[x] ?? '', cells[y] ?? '']));

  return records.map(({ cells, row }) => {
    if (cells.length <= Math.max(image, viewer, x, y, order) || cells.slice(names.length).some(Boolean)) {
      throw fail(`row ${row} does not have the header's ${names.length} columns`);
    }
    const numberIn = (column: number) => {
      const value = readNumber(cells[column]);
      if (typeof value === 'string')
        throw fail(`row ${row}: ${names[column]} is ${JSON.stringify(cells[column])}, ${value}`);
      return value;
    };
    const fixation = { row, order: order < 0 ? row : numberIn(order), x: numberIn(x), y: numberIn(y) };
    const blank =
      [image, viewer].find((column) => !cells[column]) ?? (Number.isNaN(fixation.order) ? order : undefined);
    if (blank !== undefined) throw fail(`row ${row} has no ${names[blank]}`);
    return { ...fixation, image: cells[image], viewer: cells[viewer] };
  });
}

/** The row and delimiter that give most of the required columns. */
function findHeader(text: string) {
  let best = { delimiter: ',', index: 0, names: [''], missing: REQUIRED };
  for (const delimiter of DELIMITERS) {
    Papa.parse<string[]>(text, { delimiter, preview: HEADER_ROWS, fastMode: false }).data.forEach((cells, index) => {
      const names = cells.map(columnName);
      const missing = REQUIRED.filter((name) => !names.includes(name));
      if (missing.length < best.missing.length) best = { delimiter, index, names, missing };
    });
  }
  return best;
}

/** `X (px)` names the column x. */
function columnName(cell: string): string {
  return cell
    .trim()
    .toLowerCase()
    .replace(/\s*[([](px|pixels)[)\]]$/, '');
}
