import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { configOrThrow, parseConfig, parseRegions } from '../../common/config/parse';
import { configJsonSchema } from '../../common/config/schema';

const read = (text: string) => configOrThrow(parseConfig(text), 'c.json');
const BUY = { selector: '#buy', minShare: 0.05 };
const withCheck = (check: object) =>
  JSON.stringify({ checks: [{ page: 'index.html', expect: [BUY], ...check }] }, null, 1);
const expecting = (expectation: object) => withCheck({ expect: [expectation] });

it('reads the plain form and fills in the defaults', () => {
  expect(read(withCheck({ viewport: '1280x720' })).checks).toMatchObject([
    { page: 'index.html', viewport: '1280x720', colorScheme: 'light', model: 'auto', expect: [BUY] },
  ]);
});

it.each([
  ['a byte order mark', `\uFEFF${withCheck({})}`],
  ['Windows line ends', withCheck({}).replaceAll('\n', '\r\n')],
  ['comments and trailing commas', withCheck({}).replace('0.05', '0.05, // why\n/* and why not */')],
  ['the version, a schema and notes', withCheck({}).replace('{', '{"version": 1, "$schema": "s.json", "notes": [1],')],
])('reads a file with %s', (_, text) => expect(read(text)).toEqual(read(withCheck({}))));

it.each([
  ['{\n  "checks": [\n    {} {}', 'c.json:3:8: not valid JSON: comma expected'],
  [
    '{ "version": 2, "checks": 7 }',
    'c.json:1:3: format version 2 needs a newer Saliency Lens; this one reads version 1',
  ],
  ['{ "checks": [],\n"checks": [] }', 'c.json:2:1: "checks" appears twice'],
  ['[]', 'expected object'],
  [expecting({ ...BUY, maxshare: 0.1 }), 'c.json:9:6: unknown key "maxshare"'],
  [expecting({ ...BUY, minShare: 5 }), 'c.json:8:6: minShare: a share runs from 0 to 1, so 5% is 0.05'],
  [expecting({ ...BUY, minShare: '5%' }), 'minShare: Invalid input: expected number'],
  [expecting({ selector: '#buy' }), 'c.json:6:5: an expectation needs one of minSeen, minShare'],
  [expecting({ minShare: 0.1 }), 'needs one of "selector", "region" and "box"'],
  [expecting({ ...BUY, minSeen: 4 }), '4 viewers in 10 is 0.4'],
  [expecting({ ...BUY, outranks: '#buy' }), '"outranks" must name something else'],
  [withCheck({ viewport: 'watch' }), 'viewport: expected desktop, tablet, phone or a size'],
  [withCheck({ viewport: ['phone', 'watch'] }), 'viewport: expected desktop, tablet, phone or a size'],
  [withCheck({ viewport: [] }), 'needs at least one viewport'],
  [withCheck({ viewport: ['desktop', '1280 × 720'] }), 'in the list twice'],
  [expecting({ ...BUY, maxDrop: 0.01 }), '"maxDrop" needs a "baseline"'],
  [withCheck({ expect: [] }), 'needs at least one expectation'],
  [withCheck({ veiwport: 'phone' }), 'unknown key "veiwport"'],
  [withCheck({ image: 'a.png' }), 'either "image" or "page"'],
  [withCheck({ page: undefined, image: 'a.png' }), 'needs either "region" or "box"'],
  [withCheck({ page: undefined, image: 'a.png', viewport: 'phone' }), '"viewport" applies to pages'],
  [withCheck({ baseline: 'https://example.com/a.png?token=1' }), '"baseline" must be the path of a file'],
  ['{ "regions": { "localhost:3000": [], "http://localhost:3000/ (desktop)": [] } }', 'same image or page'],
  ['{ "regions": { "a.png": [], "./a.png": [] } }', 'are the same image'],
  [
    withCheck({}).replace('{', '{"phone": [{"page": "a.html", "expect": []}],'),
    '"phone" holds expectations, but only those under "checks" are run',
  ],
])('refuses %j', (text, message) => expect(() => read(text)).toThrow(message));

it.each(['[', '{"a":', '[},'])('refuses %s nested 20,000 deep, for checks and for regions', (opener) => {
  for (const parse of [parseConfig, parseRegions]) {
    expect(parse(`{"notes": ${opener.repeat(20_000)}`).problems).toMatchObject([
      { message: 'nested too deeply: the limit is 500 levels' },
    ]);
  }
});

it('reads the deepest file that it allows, and counts no bracket in a string or comment', () => {
  const notes = `${'['.repeat(499)}"${'['.repeat(999)}" /* ${'{'.repeat(999)} */${']'.repeat(499)}`;
  expect(parseConfig(`{"notes": ${notes}}`).problems).toEqual([]);
});

it('refuses any one slip in any key of a check', async () => {
  const text = withCheck({
    viewport: 'phone',
    baseline: 'a.png',
    expect: [{ ...BUY, maxShare: 0.5, maxRank: 2, maxDrop: 0 }],
  });
  const keys = [...text.matchAll(/"(\w+)":/g)].map(([, key]) => key);
  const slips = fc.tuple(fc.constantFrom(...keys), fc.nat(), fc.constantFrom('', 'Q', '_', ' '));
  await fc.assert(
    fc.property(slips, ([key, place, typed]) => {
      const misspelt = key.slice(0, place % key.length) + typed + key.slice((place % key.length) + 1);
      expect(parseConfig(text.replace(`"${key}"`, `"${misspelt}"`)).config).toBeUndefined();
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('answers any text with a configuration or a problem', async () => {
  const damaged = fc
    .tuple(fc.nat(120), fc.string())
    .map(([at, junk]) => withCheck({}).slice(0, at) + junk + withCheck({}).slice(at + 2));
  await fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string(), damaged), (text) => {
      const { config, problems } = parseConfig(text);
      expect(Boolean(config)).toBe(problems.length === 0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('describes the same rules as a JSON Schema', () => {
  const limits = {
    additionalProperties: false,
    properties: { minShare: { maximum: 1, description: expect.any(String) } },
  };
  const check = { required: ['expect'], additionalProperties: false, properties: { expect: { items: limits } } };
  expect(configJsonSchema()).toMatchObject({ properties: { checks: { items: check } } });
});
