import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { workspace } from '../config/workspace';
import { discPng } from '../support/pictures';
import { scratch } from '../support/scratch';
import { CONFIG, useChecks } from './support';

const run = useChecks();

/** What the first release wrote for three regions, character for character. */
const WRITTEN = String.raw`{
  "version": 1,
  "regions": {
    "shots/cart (phone).png": [
      { "name": "Region 1", "x": 40, "y": 60, "width": 80, "height": 80 },
      { "name": "Café \"B\"", "x": 200, "y": 0, "width": 100, "height": 50 }
    ],
    "a.png": [
      { "name": "Region 1", "x": -4, "y": 6, "width": 80, "height": 80 }
    ]
  }
}
`;
const { regions } = JSON.parse(WRITTEN);

it('the editor shows every region of a released file, and leaves the file as it is', async () => {
  const site = workspace({ '.': WRITTEN });
  for (const image of Object.keys(regions)) expect((await site.open(image)).regions).toEqual(regions[image]);
  expect(site.writes).toEqual([]);
});

it('runs checks that use every key of the released format for images', async () => {
  const checks = String.raw`
  // The user's own
  "team": { "owner": "design" },
  "checks": [{
    "name": "Cart", "image": "shots\\cart (phone).png", "baseline": "./a.png",
    "model": "cas", "viewing": "whole", "sasWeights": "w5", "fusion": "maxima", "blur": 0.02, "background": "#ffffff", "screenHeight": 200,
    "expect": [
      { "region": "Region 1", "minShare": 0.2, "maxRank": 1, "maxDrop": 0.01 },
      { "box": { "x": 200, "y": 0, "width": 100, "height": 50 }, "maxShare": 0.1 },
    ],
  }],`;
  const text = WRITTEN.replace('"version": 1,', `$&${checks}`);
  const png = await discPng({ x: 80 });
  const folder = scratch({ [CONFIG]: text, 'shots/cart (phone).png': png, 'a.png': png });
  const { results, problems } = await run(folder);
  expect(problems).toEqual([]);
  expect(results[0].outcomes).toMatchObject([{ box: { x: 40, y: 60, width: 80, height: 80 } }, {}, {}, {}]);
  expect(readFileSync(join(folder, CONFIG), 'utf8')).toBe(text);
});
