import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sharp } from '../../server/images/sharp';
import { readDataset, withViewing, type Dataset } from '../../server/research/evaluation/dataset';
import { scratch } from '../support/scratch';

const HEADER = 'image,viewer,order,x,y,duration_ms';
const ROWS = ['#1.png,ann,0,1234.5,20,200', '#1.png,ann,1,30.25,40,200', 'café, menu.png,bo,0,5,6,200'];
const quoted = (row: string) => row.replace('café, menu.png', '"$&"');
const CLEAN = [HEADER, ...ROWS.map(quoted), ''].join('\n');
const EXPECTED = ['#1.png ann 0 1234.5 20', '#1.png ann 1 30.25 40', 'café, menu.png bo 0 5 6'];
const separatedBy = (delimiter: string) => CLEAN.replace(/,(?! )/g, delimiter);

async function read(csv: string | Buffer, name = 'study', sigma?: number) {
  const folder = join(scratch(), name);
  await mkdir(join(folder, 'images'), { recursive: true });
  const png = await sharp({ create: { width: 2000, height: 50, channels: 3, background: 'grey' } })
    .png()
    .toBuffer();
  for (const image of ['#1.png', 'café, menu.png']) await writeFile(join(folder, 'images', image), png);
  await writeFile(join(folder, 'fixations.csv'), csv);
  return readDataset(folder, sigma);
}

function listed({ images }: Dataset): string[] {
  const round = (value: number) => Number(value.toFixed(3));
  return images.flatMap(({ name, width, height, fixations }) =>
    fixations.map(({ viewer, order, u, v }) => [name, viewer, order, round(u * width), round(v * height)].join(' ')),
  );
}

test.each<[string, string | Buffer]>([
  ['clean', CLEAN],
  ['with a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['as Excel’s Unicode text', Buffer.from(`\ufeff${separatedBy('\t')}`, 'utf16le')],
  ['in Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['with semicolons and decimal commas', separatedBy(';').replace('1234.5', '1.234,5').replace('30.25', '30,25')],
  ['with thousands separators', CLEAN.replace('1234.5', '"1,234.5"')],
  ['under a title', `sep=,\nStudy 4; second run\n\n${CLEAN}`],
  [
    'with empty rows, a comment and a repeated header',
    CLEAN.replace('"café', `\n,,,,,\n# session 2, recorded 2024-01-05\n${HEADER}\n"café`),
  ],
  ['with another spelling of the header', CLEAN.replace(HEADER, 'Image, Viewer, Order, X (px), Y [px], Duration')],
  ['with rows out of order', [HEADER, ...ROWS.map(quoted).reverse()].join('\n')],
  ['counting from 1', CLEAN.replace('ann,1', 'ann,2').replaceAll(',0,', ',1,')],
  [
    'with other columns, and no order',
    'y,x,viewer,image\n20,1234.5,ann,#1.png\n40,30.25,ann,#1.png\n6,5,bo,"café, menu.png"',
  ],
  ['with the tracker’s own paths', CLEAN.replaceAll('#1.png', 'C:\\Stimuli\\#1.PNG')],
  ['with decomposed accents and no extensions', CLEAN.normalize('NFD').replaceAll('.png', '')],
])('reads fixations.csv %s', async (_, csv) => {
  const dataset = await read(csv);
  expect(listed(dataset)).toEqual(EXPECTED);
  expect(dataset.notes).toEqual([]);
});

test.each([
  ['a missing column', CLEAN.replace('viewer', 'subject'), 'has no column named "viewer"'],
  ['a column that is there twice', CLEAN.replace('duration_ms', 'x'), 'has two columns named "x"'],
  ['a missing image', `${CLEAN}gone.png,bo,0,5,6,200`, 'row 5 names the image "gone.png", which is not in'],
  [
    'two images that fit one file',
    `${CLEAN}desktop/#1.png,bo,0,5,6,200\nmobile/#1.png,bo,0,5,6,200`,
    'are in two folders',
  ],
  ['a word for a number', CLEAN.replace('30.25', 'left'), 'row 3: x is "left", which is not a number'],
  [
    'an ambiguous number',
    'image;viewer;x;y\n#1.png;ann;1.234;20',
    'x is "1.234", which could be thousands or a decimal',
  ],
  ['two decimal marks', separatedBy(';').replace('30.25', '30,25'), 'has another decimal mark'],
  ['a decimal comma without quotes', CLEAN.replace('30.25', '30,25'), "row 3 does not have the header's 6 columns"],
  ['an open quote', `${CLEAN}"#1.png,bo,0,5,6,200`, 'row 5: Quoted field unterminated'],
  ['a row with no viewer', CLEAN.replace('bo', ''), 'row 4 has no viewer'],
  ['coordinates from 0 to 1', `${HEADER}\n#1.png,ann,0,0.5,0.25,200`, 'x and y must be in pixels'],
  ['coordinates of a larger screen', `${HEADER}\n#1.png,ann,0,900,700,200`, 'pixels of the stored image'],
  ['no rows', HEADER, 'has no fixations'],
])('names %s', async (_, csv, message) => {
  await expect(read(csv)).rejects.toThrow(message);
});

test('says how many fixations were blank or off the image', async () => {
  const dataset = await read(`${CLEAN}#1.png,bo,0,NaN,,200\n#1.png,bo,1,-4,20,200`);
  expect(listed(dataset)).toEqual(EXPECTED);
  expect(dataset.notes).toEqual(['2 of 5 fixations are blank or lie outside their image, and were left out.']);
});

test("a glance is each viewer's first three fixations, wherever they fell", async () => {
  const rows = [10, 20, -1, 40, 50].map((x, order) => `#1.png,ann,${order},${x},5,200`);
  const glance = withViewing(await read([HEADER, ...rows, '#1.png,bo,0,7,7,200'].join('\n')), 'glance');
  expect(listed(glance)).toEqual(['#1.png ann 0 10 5', '#1.png ann 1 20 5', '#1.png bo 0 7 7']);
});

test.each([
  ['MIT1003', undefined, 0.034],
  ['fiwi-unseen', undefined, 0.0235],
  ['study', undefined, 0.03],
  ['fiwi', 0.05, 0.05],
])('the folder %s with σ given as %s has σ %f', async (name, given, sigma) => {
  expect((await read(CLEAN, name, given)).sigma).toBe(sigma);
});
