import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sharp } from '../../server/images/sharp';
import { seeded } from '../../server/research/training/random';

const FIXATIONS_PER_VIEWER = 7;

/**
 * Writes a made-up dataset, and a folder of good maps for it. Each image is one red spot on grey, in a place of its own.
 * Viewers look at the spot three times, and then anywhere.
 */
export async function writeSpotDataset(folder: string, { images = 6, width = 160, height = 120, viewers = 6 } = {}) {
  const [dataset, maps] = [join(folder, 'spots'), join(folder, 'maps')];
  await mkdir(join(dataset, 'images'), { recursive: true });
  await mkdir(maps, { recursive: true });
  const random = seeded(7);
  const between = (low: number, high: number) => low + (high - low) * random.next();
  const radius = width / 20;
  const rows = ['image,viewer,order,x,y,duration_ms'];

  for (let index = 0; index < images; index++) {
    const [x, y] = [between(0.15, 0.85) * width, between(0.15, 0.85) * height];
    const across = Float32Array.from({ length: width }, (_, column) => (column - x) ** 2);
    const picture = Buffer.alloc(3 * width * height, 170);
    const map = Buffer.alloc(width * height);
    for (let row = 0, i = 0; row < height; row++) {
      for (let column = 0; column < width; column++, i++) {
        const distance = (across[column] + (row - y) ** 2) / radius ** 2;
        if (distance < 1) picture.set([230, 20, 20], 3 * i);
        map[i] = 20 + 235 / (1 + distance / 2);
      }
    }
    await Promise.all([
      sharp(picture, { raw: { width, height, channels: 3 } }).toFile(join(dataset, 'images', `${index}.jpg`)),
      sharp(map, { raw: { width, height, channels: 1 } })
        .toColourspace('b-w')
        .toFile(join(maps, `${index}.png`)),
    ]);

    for (let viewer = 0; viewer < viewers; viewer++) {
      for (let order = 0; order < FIXATIONS_PER_VIEWER; order++) {
        const near = [x + between(-radius, radius), y + between(-radius, radius)];
        const place = order < 3 ? near : [between(0, width - 1), between(0, height - 1)];
        rows.push([`${index}.jpg`, viewer, order, ...place.map((value) => value.toFixed(1)), 200].join());
      }
    }
  }
  await writeFile(join(dataset, 'fixations.csv'), `${rows.join('\n')}\n`);
  return { dataset, maps };
}
