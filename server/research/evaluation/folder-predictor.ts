import { join } from 'node:path';
import { SaliencyError } from '../../../common/base/errors';
import { createGrid } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import { openImage } from '../../images/picture';
import type { Dataset } from './dataset';
import type { Predictor } from './evaluate';
import { indexFolder, withoutExtension } from './folder';
import { scoringSize } from './ground-truth';

/** The mean difference between channels, out of 65,535, that compression may leave in a grey image. */
const MOST_COLOUR = 500;

/** Finished maps as grey images: for `a.jpg`, the file `a.png`, `a.jpg.png` or `a.map.png`, in any format and size. */
export async function folderPredictor(folder: string, { images }: Dataset): Promise<Predictor> {
  const index = await indexFolder(folder);
  const fail = (message: string) => new SaliencyError('input', `${folder}: ${message}`);
  const files = new Map<string, string>();
  const owners = new Map<string, string>();
  for (const { name } of images) {
    const stem = withoutExtension(name);
    const file = index.find(`${name}.map`) ?? index.find(`${stem}.map`) ?? index.find(name) ?? index.find(stem);
    if (!file) continue;
    if (owners.has(file)) throw fail(`${file} could be the map of ${owners.get(file)} or of ${name}`);
    owners.set(file, name);
    files.set(name, file);
  }
  const missing = images.filter(({ name }) => !files.has(name));
  if (missing.length)
    throw fail(`has no map for ${missing[0].name}${missing.length > 1 ? ` and ${missing.length - 1} more` : ''}`);

  return {
    name: folder,
    mapOf: (image) => readMap(join(folder, files.get(image.name) ?? ''), scoringSize(image)),
    unblurredOf: (_, map) => map,
  };
}

/** Keeps all 16 bits where a file has them, since a density's tails vanish in 8. */
async function readMap(path: string, most: Size): Promise<Grid> {
  const { header, explained } = await openImage(path);
  const size = { width: Math.min(header.width, most.width), height: Math.min(header.height, most.height) };
  const reduced = header.load().resize({ ...size, fit: 'fill', kernel: 'linear', fastShrinkOnLoad: false });
  const bytes = await explained(() => reduced.removeAlpha().toColourspace('rgb16').raw({ depth: 'ushort' }).toBuffer());
  const rgb = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);

  const map = createGrid(size);
  let colour = 0;
  for (let cell = 0, i = 0; i < rgb.length; cell++, i += 3) {
    map.values[cell] = rgb[i + 1];
    colour += Math.abs(rgb[i] - rgb[i + 1]) + Math.abs(rgb[i + 2] - rgb[i + 1]);
  }
  if (colour > MOST_COLOUR * map.values.length) {
    throw new SaliencyError('input', `${path}: is in colour, but a map must be grey, with white for most attention`);
  }
  return map;
}
