import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { sharp } from '../../server/images/sharp';
import { discPng } from '../support/pictures';
import { linesOf, saliency } from '../support/run';
import { scratch } from '../support/scratch';

const png = await discPng({ x: 240, y: 60 });
const jpeg = await sharp(await discPng({ x: 70 }))
  .jpeg()
  .toBuffer();

async function map(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = await saliency(['map', '--json', '--model', 'cas', ...args], { cwd });
  const results = linesOf(stdout).map((line) => JSON.parse(line));
  const [files, maps] = [results.map(({ file }) => file), results.map(({ outputs }) => outputs.map)];
  return { status, results, files, maps, errors: linesOf(stderr) };
}

describe('saliency map', () => {
  it('prints the hotspots and writes the map and the overlay, with no flags', async () => {
    const cwd = scratch({ 'a.png': png });
    const { status, stdout } = await saliency(['map', 'a.png'], { cwd });
    expect(stdout).toMatch(
      /^a\.png: 320×200, (ui|scafi) on the [CG]PU, \d+ ms\n +1\. seen by \d+ in 10 +\d+% at \d+, \d+/,
    );
    expect(readdirSync(join(cwd, 'saliency-out'))).toEqual(['a.map.png', 'a.overlay.png']);
    expect(status).toBe(0);
  });

  it('prints a line of JSON, and a map that is white at the first hotspot', async () => {
    const cwd = scratch({ 'a.png': png });
    const { results } = await map(cwd, 'a.png', '--out', 'out', '--write', 'map,focus');
    const outputs = { map: join('out', 'a.map.png'), focus: join('out', 'a.focus.png') };
    expect(results).toMatchObject([
      { file: 'a.png', width: 320, height: 200, model: 'cas', device: 'cpu', ms: expect.any(Number), outputs },
    ]);
    const [{ x, y }] = results[0].hotspots;
    expect(Math.hypot(x - 240, y - 60)).toBeLessThan(25);
    const grey = await sharp(join(cwd, outputs.map), { failOn: 'warning' }).toColourspace('b-w').raw().toBuffer();
    expect(grey[y * 320 + x]).toBeGreaterThan(250);
  });

  it('keeps the order given, goes on after bad files, and exits 2', async () => {
    const slow = await discPng({ width: 4000, height: 3000 });
    const cwd = scratch({
      'z.png': slow,
      'empty.png': '',
      'd/10.PNG': png,
      'd/9 #%?é.jpg': jpeg,
      'd/a.txt': '',
      'e/.x': '',
    });
    const { status, files, errors } = await map(cwd, 'z.png', 'empty.png', 'd', 'e', 'gone.png', '--write', 'none');
    expect(files).toEqual(['z.png', join('d', '9 #%?é.jpg'), join('d', '10.PNG')]);
    expect(errors).toEqual([
      'saliency: e: no images in this folder',
      'saliency: empty.png: the file is empty',
      'saliency: gone.png: no such file or directory',
    ]);
    expect(status).toBe(2);
    expect(readdirSync(cwd)).not.toContain('saliency-out');
  });

  it('keeps the order when it overlaps images, though a later one finishes first', async () => {
    const cwd = scratch({
      '1.png': await discPng({ width: 4000, height: 3000 }),
      '2.png': '',
      '3.png': png,
      '4.jpg': jpeg,
    });
    const { status, stdout, stderr } = await saliency(['map', '.', '--model', 'cas'], { cwd });
    expect(stdout.match(/^\S+/gm)).toEqual(['1.png:', '3.png:', '4.jpg:']);
    expect({ status, stderr }).toEqual({ status: 2, stderr: 'saliency: 2.png: the file is empty\n' });
  });

  it.each([
    [['--write', 'heat'], /Use map, overlay, focus or none/],
    [['--blur', 'lots'], /blur/],
    [['--out', 'b.png'], /could not be written/],
    [['--model', 'sas', '--weights', 'nowhere'], /model.safetensors: no such file/],
  ])('ends a batch with one line on %j', async (flags, message) => {
    const { status, errors } = await map(scratch({ 'a.png': png, 'b.png': png }), '.', ...flags);
    expect({ status, errors }).toEqual({ status: 2, errors: [expect.stringMatching(message)] });
  });
});

describe('outputs', () => {
  it('of alike names stay apart, in one run and across runs', async () => {
    const cwd = scratch({ 'a.png': png, 'a.jpg': jpeg, 'x/a.png': png, 'y/A.png': png, 'z/a.png': png });
    const first = await map(cwd, 'a.png', 'a.jpg', 'x', 'y');
    const later = await map(cwd, 'z');
    expect(new Set([...first.maps, ...later.maps].map((path) => path.toLowerCase())).size).toBe(5);
    expect((await map(cwd, 'x', 'a.jpg', 'a.png')).maps).toEqual(first.maps.slice(0, 3).reverse());
  });

  it("are skipped by a second run, though a user's file of such a name is not", async () => {
    const cwd = scratch({ 'a.png': png, 'site.map.png': png, 'de/a.png': png });
    const first = await map(cwd, '.', '--out', '.');
    expect(first.maps).toEqual(['a.map.png', join('de', 'a.map.png'), 'site.map.map.png']);
    expect(await map(cwd, '.', '--out', '.')).toMatchObject({ files: first.files, maps: first.maps });
  });

  it("never replace a user's file, a link's target or an input", async () => {
    const cwd = scratch({ 'a.png': png, 'a.map.png': jpeg, 'b.png': png, 'c.png': png });
    symlinkSync('b.png', join(cwd, 'b.overlay.png'));
    await map(cwd, 'a.png', 'b.png', 'c.png', '--out', '.');
    const earlier = readFileSync(join(cwd, 'c.map.png'));
    expect((await map(cwd, 'c.png', 'c.map.png', '--out', '.', '--blur', '0.2')).files).toHaveLength(2);
    const contents = ['a.map.png', 'b.overlay.png', 'c.map.png'].map((name) => readFileSync(join(cwd, name)));
    expect(contents).toEqual([jpeg, png, earlier]);
  });
});
