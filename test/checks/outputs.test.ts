import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { Outputs } from '../../server/hosts/cli/files/outputs';
import { identityOf } from '../../server/hosts/cli/files/page-names';
import { discPng } from '../support/pictures';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';
import { serve, shop } from './support';

it('runs that have all chosen one name, and write at the same moment, each get their own', async () => {
  const [folder, png] = [scratch(), await discPng()];
  const outputs = ['a', 'b', 'c', 'd'].map((run) => new Outputs(folder, []).claim(`${run}/shot.png`));
  const written = await Promise.all(
    outputs.map((output) => Promise.all([output.write('map', png), output.write('overlay', png)])),
  );
  expect(readdirSync(folder).sort()).toEqual(
    written
      .flat()
      .map((path) => basename(path))
      .sort(),
  );
  for (const [map, overlay] of written) expect(overlay).toBe(map.replace('.map.', '.overlay.'));
});

it('page replaces its capture behind a changing query, keeps other queries apart, and writes no secret', async () => {
  let visits = 0;
  const site = await serve((path) =>
    path === '/account' ? { redirect: `/login;jsessionid=SECRET${++visits}?state=SECRET${visits}#at=SECRET0` } : shop(),
  );
  const cwd = scratch();
  const capture = async (path: string) => {
    const { stdout, stderr } = await saliency(['page', site + path, '--json', '--write', 'none', '--model', 'cas'], {
      cwd,
    });
    expect(stdout + stderr).not.toContain('SECRET');
    return JSON.parse(stdout).outputs.page as string;
  };
  const paths = [];
  for (const path of ['/account', '/account', '/?token=SECRET8', '/?token=SECRET9']) paths.push(await capture(path));
  expect([paths[1], new Set(paths).size]).toEqual([paths[0], 3]);
  for (const path of paths) expect(readFileSync(join(cwd, path), 'latin1')).not.toContain('SECRET');
});

it.each([
  ['localhost:3000', 'http://localhost:3000/', [], 'http://localhost:3000/'],
  ['http://me:pw@localhost:3000/s?q=Red', 'http://localhost:3000/s?~12345678', [], 'http://localhost:3000/s?q=Red'],
  ['localhost:3000/in?link=abc', 'http://localhost:3000/home', ['redirect'], 'http://localhost:3000/home'],
])('knows %s by the address that released captures were tagged with', (typed, url, noteKinds, identity) => {
  expect(identityOf(typed, { url, notes: [], noteKinds })).toBe(identity);
});
