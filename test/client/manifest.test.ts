import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { IMAGE_EXTENSIONS } from '../../common/base/image-files';
import { contributes, devDependencies, engines } from '../../package.json';
import { packagePath } from '../../server/base/paths';

const commands = contributes.commands.map(({ command }) => command);
const items = Object.values(contributes.menus).flat();

test('each command has a handler, and each handler a command', () => {
  const handlers = readFileSync(packagePath('client', 'lens.ts'), 'utf8').match(/(?<=^ {2}')saliency\.\w+(?=':)/gm);
  expect(handlers?.sort()).toEqual(commands.toSorted());
});

test('menus and the walkthrough name only those commands', () => {
  const linked = JSON.stringify(contributes.walkthroughs).match(/(?<=command:)[\w.]+/gi)!;
  expect(commands).toEqual(expect.arrayContaining([...items.map(({ command }) => command), ...linked]));
});

test('Compare with HEAD is offered on every image format, and on nothing else', () => {
  const offers = items.filter(({ command }) => command === 'saliency.compareWithHead');
  expect(offers).toHaveLength(3);
  for (const { when } of offers) {
    const [, extensions] = /^resourceExtname =~ \/\^\\\.\((.*?)\)\$\/i &&/.exec(when)!;
    expect(extensions.split('|').sort()).toEqual(IMAGE_EXTENSIONS.toSorted());
  }
});

test('the client is compiled against the oldest VS Code that it asks for', () => {
  const versionOf = (range: string) => /\d+\.\d+/.exec(range)![0];
  expect(versionOf(devDependencies['@types/vscode'])).toBe(versionOf(engines.vscode));
});
