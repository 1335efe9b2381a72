import { expect, it } from 'vitest';
import { discPng } from '../support/pictures';
import { saliency } from '../support/run';
import { scratch } from '../support/scratch';

const NAME = 'a\x1b]0;title\x07\x9b2J\rb\nc';
const CONTROLS = /[^\P{Cc}\n]/u;

it("keeps control characters in users' text from the terminal", async () => {
  const cwd = scratch({
    [`${NAME}.png`]: await discPng(),
    'saliency.config.json': JSON.stringify({
      regions: { [`${NAME}.png`]: [{ name: NAME, x: 0, y: 0, width: 99, height: 99 }] },
      checks: [{ name: NAME, image: `${NAME}.png`, model: 'cas', expect: [{ region: NAME, minShare: 1 }] }],
    }),
  });
  const image = `${NAME}.png`;
  for (const args of [
    ['map', image, `${NAME}.jpg`],
    ['compare', image, image],
    ['check'],
    ['map', image, '--model', NAME],
  ]) {
    const { stdout, stderr } = await saliency(args, { cwd });
    expect(stdout + stderr).toContain('a\\u001b]0;title');
    expect(stdout + stderr).not.toMatch(CONTROLS);
    if (!args.includes('--model')) expect(stdout + stderr).not.toMatch(/^c/m);
  }
  const { stdout } = await saliency(['map', image, '--json'], { cwd });
  expect(stdout).not.toMatch(CONTROLS);
  expect(JSON.parse(stdout).file).toBe(image);
});
