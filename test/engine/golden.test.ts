import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CATALOG } from '../../common/models/catalog';
import { scratch } from '../support/scratch';
import { format1Head } from './golden/format-1-head';
import { GOLDEN_IMAGE, goldenGap, goldenPath, toGolden } from './golden/maps';
import { engineFor } from './support';

/** In percent of the peak. Processors round differently, but by less than int8 differs from float32. */
const TOLERANCE = 3;

const engine = engineFor();
const gapOf = ({ map }, name) => goldenGap(toGolden(map), readFileSync(goldenPath(name), 'utf8'));

it.each(Object.keys(CATALOG))('gives the golden map of %s', async (model) => {
  const advice = 'If the change is meant, run: npx tsx test/engine/golden/renew.ts';
  expect(gapOf(await engine.analyze(GOLDEN_IMAGE, { model }), model), advice).toBeLessThanOrEqual(TOLERANCE);
});

it('gives the map that version 0.1.0 gave with a head of format 1', async () => {
  const head = join(scratch({ 'old.safetensors': format1Head() }), 'old.safetensors');
  const analysis = await engine.analyze(GOLDEN_IMAGE, { model: 'ui', head });
  expect(gapOf(analysis, 'format-1')).toBeLessThanOrEqual(TOLERANCE);
  expect(Object.keys(analysis.hotspots[0].cause)).toEqual(['position', 'content']);
});
