import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { DEFAULT_OPTIONS } from '../../common/models/options';
import { builtInHeadPath, encodeHead, readHead } from '../../server/inference/weights/head-file';
import { modelPredictor } from '../../server/research/evaluation/model-predictors';
import { scratch } from '../support/scratch';

/** The built-in heads' training images are not ours to ship, so a file's text stands for its fingerprint here. */
vi.mock('../../server/base/fingerprint', () => ({ fingerprint: (bytes) => String(bytes.slice(0, 20)) }));

it("scores no image that ui or the user's own selector was trained on", async () => {
  const [seenByUi] = (await readHead(builtInHeadPath('ui'))).images;
  const { tensors } = await readHead(builtInHeadPath('auto'));
  const folder = scratch({
    ui: seenByUi,
    selector: 'of-the-selector',
    fresh: 'new',
    head: encodeHead({ kind: 'auto', tensors, images: ['of-the-selector'] }),
  });
  const predictor = await modelPredictor(vi.fn(), {
    name: 'auto',
    options: { ...DEFAULT_OPTIONS, head: join(folder, 'head') },
  });
  const verdicts = ['ui', 'selector', 'fresh'].map((name) =>
    predictor.wasTrainedOn!({ path: join(folder, name) } as never),
  );
  expect(await Promise.all(verdicts)).toEqual([true, true, false]);
});
