import { it } from 'vitest';
import { expectBlankFoot, expectButtonRules, expectLines, kitchenPage, useApp } from './support';

const app = useApp('astro', (port) => ['astro', 'dev', '--port', port]);

it('finds the line of every element, and leaves out the toolbar of Astro', async () => {
  const capture = await app.captureWith('astro-dev-toolbar button');
  expectLines(capture.elements, kitchenPage('index.astro'));
  await expectBlankFoot(capture);
});

it('finds the style rules of a button', () => expectButtonRules(app, 'Button.astro'));
