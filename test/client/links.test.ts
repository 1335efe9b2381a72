import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { pathsBehind } from '../../client/workspace/links';
import { scratch } from '../support/scratch';

test('a file is followed through links to files and folders, to a missing target, and not round a loop', () => {
  const root = realpathSync(scratch());
  const behind = (name: string) => pathsBehind(join(root, name)).map((path) => relative(root, path));
  mkdirSync(join(root, 'v2'));
  const links = { 'a.png': 'b.png', 'b.png': 'latest/c.png', latest: 'v2', ping: 'pong', pong: 'ping' };
  for (const [link, target] of Object.entries(links)) symlinkSync(target, join(root, link));
  expect(behind('a.png')).toEqual(['a.png', 'b.png', join('latest', 'c.png'), join('v2', 'c.png')]);
  expect(behind('ping')).toEqual(['ping', 'pong']);
});
