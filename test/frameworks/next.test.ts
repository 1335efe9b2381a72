import { expect, it } from 'vitest';
import { expectBlankFoot, expectButtonRules, expectLines, kitchenPage, useApp } from './support';

const app = useApp('next', (port) => ['next', 'dev', '--port', port, '--hostname', 'localhost']);

it('finds the line of every element, and leaves out the indicator of Next.js', async () => {
  const capture = await app.captureWith('nextjs-portal button');
  expectLines(capture.elements, kitchenPage('page.jsx'));
  await expectBlankFoot(capture);
});

it('finds the style rules of a button', () => expectButtonRules(app, 'Button.module.css'));

it('refuses the page while its build is broken', async () => {
  app.append('src/Card.jsx', '<');
  await expect
    .poll(() => app.capture().then(() => 'captured', String), { timeout: 90_000 })
    .toMatch(/answered 500|dev server shows an error/);
});
