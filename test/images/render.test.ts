import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Analysis } from '../../common/attention/analysis';
import { paint, palette } from '../../common/attention/paint';
import { createGrid, resize, scaleToPeak } from '../../common/geometry/grid';
import { joinParts } from '../../server/base/files';
import { renderInParts, renderPicture } from '../../server/images/render';
import { sharp } from '../../server/images/sharp';

const render = async (...what) => joinParts(await renderInParts(...what));

const size = { width: 400, height: 300 };
const filled = async (background: string) => ({
  name: 'page.png',
  bytes: await sharp({ create: { ...size, channels: 4, background } })
    .png()
    .toBuffer(),
});

/** All attention lies around (100, 100). */
function analysisOf(changes: Partial<Analysis> = {}): Analysis {
  const map = createGrid({ width: 40, height: 30 }, (x, y) => Math.exp(-((x - 9.5) ** 2 + (y - 9.5) ** 2) / 18));
  const screens = [{ y: 0, height: 300 }];
  return { ...size, map: scaleToPeak(map), hotspots: [], screens, background: '#ffffff', ...changes } as Analysis;
}

async function reader(png: Buffer) {
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  expect(info).toMatchObject(size);
  return (x: number, y: number) => [...data.subarray((y * info.width + x) * info.channels).subarray(0, info.channels)];
}

describe('rendering', () => {
  it("writes the map as a grey PNG of the image's size, linear, with the maximum at white", async () => {
    const side = fc.integer({ min: 1, max: 60 });
    const values = fc.array(fc.integer({ min: 1, max: 100 }), { minLength: 96, maxLength: 96 });
    const property = fc.property(side, side, values, async (width, height, cells) => {
      const map = createGrid({ width: 12, height: 8 }, (x, y) => cells[12 * y + x] / 100);
      const png = await render('unused', analysisOf({ width, height, map }), 'map');
      expect(await sharp(png).metadata()).toMatchObject({ width, height, channels: 1 });
      const grey = await sharp(png).toColourspace('b-w').raw().toBuffer();
      const expected = scaleToPeak(resize(map, { width, height })).values;
      expect(Math.max(...grey)).toBe(255);
      expect(grey.every((value, i) => Math.abs(value - 255 * expected[i]) < 0.51)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it.each([
    ['#ffffff', 255],
    ['#000000', 0],
  ])('lays heat on %s where attention is, and leaves the rest', async (colour, level) => {
    const hottest = [...palette('overlay').subarray(-4, -1)];
    for (const opacity of [0, 0.5, 1]) {
      const at = await reader(await render(await filled(colour), analysisOf(), 'overlay', opacity));
      hottest.forEach((value, c) => expect(at(100, 100)[c]).toBeCloseTo(level + opacity * (value - level), -0.5));
      expect(at(350, 250)).toEqual([level, level, level]);
    }
  });

  it('keeps only what is noticed clear in focus', async () => {
    const at = await reader(await render(await filled('#ffffff'), analysisOf(), 'focus'));
    expect(at(100, 100)).toEqual([255, 255, 255]);
    expect(Math.max(...at(350, 250))).toBeLessThan(50);
  });

  it('numbers the hotspots from 1 on each screenful, and marks the fold', async () => {
    const spots = [
      [50, 50, 0],
      [399, 0, 0],
      [50, 200, 1],
    ];
    const hotspots = spots.map(([x, y, screen]) => ({ x, y, screen, share: 0.1, cause: {} }));
    const screens = [0, 150].map((y) => ({ y, height: 150 }));
    const at = await reader(await render(await filled('#808080'), analysisOf({ hotspots, screens }), 'overlay', 0));
    const marker = (x: number, y: number) =>
      Array.from({ length: 400 }, (_, i) => at(x - 10 + (i % 20), y - 10 + Math.floor(i / 20)));
    expect(marker(50, 200)).toEqual(marker(50, 50));
    expect(marker(390, 10)).not.toEqual(marker(50, 50));
    expect(marker(390, 10)).toContainEqual([0x16, 0x16, 0x1c]);
    expect(new Set([0, 6, 12].map((x) => at(x, 150)[0]))).toEqual(new Set([0, 255]));
  });

  it('keeps the alpha of the picture alone, unless a background is chosen', async () => {
    const clear = await filled('#00000000');
    expect((await reader(await renderPicture(clear)))(0, 0)).toEqual([0, 0, 0, 0]);
    expect((await reader(await renderPicture(clear, '#102030')))(0, 0)).toEqual([0x10, 0x20, 0x30]);
  });

  it('paints loss blue, no change clear and gain red', () => {
    const rgba = paint({ width: 3, height: 1, values: new Float32Array([-1, 0, 1]) }, 'difference');
    expect([rgba[2] > 2 * rgba[0], rgba[7], rgba[8] > 2 * rgba[10]]).toEqual([true, 0, true]);
  });
});
