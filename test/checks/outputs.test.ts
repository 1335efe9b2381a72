import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, it } from 'vitest';
import { Outputs } from '../../server/hosts/cli/files/outputs';
import { discPng } from '../support/pictures';
import { scratch } from '../support/scratch';

it('runs that have all chosen one name, and write at the same moment, each get their own', async () => {
  const [folder, png] = [scratch(), await discPng()];
  const outputs = ['a', 'b', 'c', 'd'].map((run) => new Outputs(folder, []).claim(`${run}/shot.png`));
  const written = await Promise.all(
    outputs.map((output) => Promise.all([output.write('map', png), output.write('overlay', png)])),
  );
  expect(readdirSync(folder).sort()).toEqual(written.flat().map((path) => basename(path)).sort());
  for (const [map, overlay] of written) expect(overlay).toBe(map.replace('.map.', '.overlay.'));
});
