import { expect, it } from 'vitest';
import { expectBlankFoot, expectButtonRules, expectLines, kitchenPage, useApp } from './support';

const app = useApp('react', (port) => ['vite', '--port', port]);

it('finds the line of every element, and leaves out the devtools of TanStack', async () => {
  const capture = await app.captureWith('.tsqd-open-btn');
  expectLines(capture.elements, [
    ...kitchenPage('App.jsx'),
    ['Ask the crew', '^App.jsx <footer'],
    ['the crew', '^App.jsx <Trans'],
  ]);
  await expectBlankFoot(capture);
});

it('finds the style rules of a button', () => expectButtonRules(app, 'Button.module.css'));

it('refuses the page while its build is broken', async () => {
  app.append('src/Card.jsx', '<');
  await expect
    .poll(() => app.capture().then(() => 'captured', String), { timeout: 90_000 })
    .toMatch(/dev server shows an error/);
});
