import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../server/base/paths';
import { serveTemplate } from '../support/templates';
import { median, succeed, timed, type Row } from './measure';

const ROUNDS = 3;

/** Times whole runs of `saliency check` with their reports. The small and the large configuration take turns. */
export async function benchChecks(folder: string): Promise<Row[]> {
  async function rowsOf(what: string, few: number, many: number, configOf: (count: number) => object): Promise<Row[]> {
    const times = new Map([few, many].map((count) => [count, [] as number[]]));
    for (let round = 0; round < ROUNDS; round++) {
      for (const [count, list] of times) {
        const config = join(folder, 'checks', `${count}.json`);
        writeFileSync(config, JSON.stringify(configOf(count), null, 2));
        list.push(await timed(() => succeed('check', config, '--out', join(folder, 'checks'))));
      }
    }
    const [small, large] = [...times.values()].map(median);
    return [
      { name: `${many} ${what}`, value: large, unit: 'ms' },
      { name: `${many} ${what}, against ${few}`, value: large / small, unit: '×' },
    ];
  }

  mkdirSync(join(folder, 'checks'), { recursive: true });
  const site = await serveTemplate('tabler');
  try {
    return [
      ...(await rowsOf('checks of one page', 1, 20, (count) => checksOfPage(site.url, count))),
      ...(await rowsOf('regions in one check', 100, 1000, checkOfRegions)),
    ];
  } finally {
    site.close();
  }
}

function checksOfPage(page: string, count: number) {
  const expect = (index: number) => [{ selector: `.card >> nth=${index}`, maxShare: 1 }];
  return { checks: Array.from({ length: count }, (_, index) => ({ page, expect: expect(index) })) };
}

function checkOfRegions(count: number) {
  const image = packagePath('samples/landing.png');
  const regions = Array.from({ length: count }, (_, index) => ({
    name: `Region ${index}`,
    x: 30 * (index % 40),
    y: 25 * Math.floor(index / 40),
    width: 60,
    height: 40,
  }));
  const expect = regions.map(({ name }) => ({ region: name, maxShare: 1, maxRank: count }));
  return { regions: { [image]: regions }, checks: [{ image, expect }] };
}
