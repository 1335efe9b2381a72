import { writeFileSync } from 'node:fs';
import { CATALOG, type ModelName } from '../../../common/models/catalog';
import { DEFAULT_SETTINGS } from '../../../common/models/options';
import { Engine } from '../../../server/engine/engine';
import { GOLDEN_IMAGE, goldenPath, toGolden } from './maps';

/** Writes each model's golden map again, after a change that is meant to alter it: npx tsx test/engine/golden/renew.ts */
async function renew(): Promise<void> {
  const engine = new Engine({ ...DEFAULT_SETTINGS, device: 'cpu' });
  for (const model of Object.keys(CATALOG) as ModelName[]) {
    writeFileSync(goldenPath(model), toGolden((await engine.analyze(GOLDEN_IMAGE, { model })).map));
  }
  await engine.dispose();
}

void renew();
