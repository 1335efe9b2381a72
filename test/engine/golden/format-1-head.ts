import { shapesOf } from '../../../server/inference/networks/read-out';
import { uiReadOut } from '../../../server/inference/networks/ui';
import { writeSafetensors } from '../../../server/inference/weights/safetensors';
import { BACKBONE_ID } from '../../../server/inference/weights/vgg-weights';
import { seeded } from '../../../server/research/training/random';

/** A `ui` head as version 0.1.0 wrote them, with random weights. `format-1.txt` is that version's map, so it is never renewed. */
export function format1Head(): Uint8Array {
  const random = seeded(1);
  const tensors = Object.entries(shapesOf(uiReadOut)).map(([name, shape]) => {
    const bound = name.endsWith('kernel') ? 2 / Math.sqrt(shape[0] * shape[1] * shape[2]) : 0.5;
    const data = Float32Array.from({ length: shape.reduce((a, b) => a * b) }, () => bound * (2 * random.next() - 1));
    return [name, { shape, data }] as const;
  });
  return writeSafetensors(Object.fromEntries(tensors), { format: '1', kind: 'ui', backbone: BACKBONE_ID, images: '' });
}
