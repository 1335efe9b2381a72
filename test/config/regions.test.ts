import * as fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, it } from 'vitest';
import { keyOfOwner } from '../../common/config/owners';
import { RegionFile } from '../../common/config/region-file';

const open = (text: string) => new RegionFile('/site/saliency.config.json', text, 'saliency.config.json');
const readRegions = (text: string, image: string) => open(text).regionsOf({ at: `/site/${image}` });

function writeRegions(text: string, image: string, regions: (typeof logo)[]): string {
  const owner = { at: `/site/${image}` };
  const gone = readRegions(text, image).filter((old) => !regions.some(({ name }) => name === old.name));
  return gone.reduce((file, { name }) => file.remove(owner, name), open(text)).set(owner, regions).text;
}

const logo = { name: 'Logo', x: 1, y: 2, width: 30, height: 40 };
const buy = { name: 'Buy', x: 5, y: 6, width: 70, height: 80 };

const HANDWRITTEN = `// Ours.
{
\t"team":   {"a":1.50},
\t"regions": {
\t\t".\\\\shots\\\\a.png": [
\t\t\t{"name":"Logo", "x":1, "y":2, "width":30, "height":40, "why":"brand"} // top left
\t\t],
\t},
\t"checks": [{"half": "written"}] /* later */
}`.replaceAll('\n', '\r\n');

it('starts a new file', () => {
  expect(writeRegions('', 'a.png', [logo])).toBe(`{
  "version": 1,
  "regions": {
    "a.png": [
      { "name": "Logo", "x": 1, "y": 2, "width": 30, "height": 40 }
    ]
  }
}
`);
});

it.each([
  ['nothing', [logo], '', ''],
  ['a move', [{ ...logo, x: 9 }], '"x":1,', '"x":9,'],
  [
    'a new region',
    [logo, buy],
    ' // top left',
    ', // top left\r\n\t\t\t{ "name": "Buy", "x": 5, "y": 6, "width": 70, "height": 80 }',
  ],
])('changes no other character for %s', (_, regions, old, changed) => {
  expect(writeRegions(HANDWRITTEN, 'shots/a.png', regions)).toBe(HANDWRITTEN.replace(old, changed));
});

it.each(['{ "regions": ', '{ "version": 2 }', '{ "regions": [] }', '[]', '<<<<<<< HEAD\n{}'])(
  'refuses to edit %j',
  (text) => {
    expect(() => writeRegions(text, 'a.png', [logo])).toThrow(/^saliency\.config\.json:1:\d+: /);
  },
);

it('refuses two regions of one name', () => {
  expect(() => writeRegions('', 'a.png', [logo, logo])).toThrow('two regions are named "Logo"');
});

it('names an image relative to the configuration', () => {
  expect(keyOfOwner('/site/saliency.config.json', { at: '/site/shots/a b.png' })).toBe('shots/a b.png');
});

it('reads back what any series of edits wrote, and keeps all else', async () => {
  const side = fc.integer({ min: 1, max: 5000 });
  const name = fc.oneof(
    fc.constantFrom('Logo', 'Buy', 'Menu', '// no comment'),
    fc.string({ minLength: 1, unit: 'binary' }),
  );
  const regions = fc.uniqueArray(fc.record({ name, x: side, y: side, width: side, height: side }), {
    selector: (region) => region.name,
    maxLength: 4,
  });
  const edits = fc.array(fc.tuple(fc.constantFrom('shots/a.png', 'b #1.png', 'constructor'), regions), {
    minLength: 1,
    maxLength: 6,
  });
  const starts = fc.constantFrom(
    HANDWRITTEN,
    '{}',
    '\uFEFF{"team":1}',
    '// Ours.',
    '{ // Ours.\n}',
    '{"regions":{ // Ours.\n"b #1.png":[]},}',
  );
  const others = (text: string) => ({ ...parse(text.replace('\uFEFF', '')), regions: 0, version: 0 });
  await fc.assert(
    fc.property(starts, edits, (start, steps) => {
      const text = steps.reduce((text, [image, regions]) => writeRegions(text, image, regions), start);
      for (const [image, regions] of new Map(steps))
        expect(new Set(readRegions(text, image))).toEqual(new Set(regions));
      expect(others(text)).toEqual(others(start));
      for (const kept of ['// Ours.', '/* later */', '{"a":1.50}', '\uFEFF'])
        expect(text.includes(kept)).toBe(start.includes(kept));
      if (start.includes('\r')) expect(text).not.toMatch(/[^\r]\n/);
    }),
    { seed: 1, numRuns: 400 },
  );
});
