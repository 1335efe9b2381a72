import { expect, it } from 'vitest';
import { quote, useApp } from './support';

const app = useApp('react', (port) => [
  'storybook',
  'dev',
  '--ci',
  '--no-version-updates',
  '--host',
  'localhost',
  '--port',
  port,
]);
const STORY = '?path=/story/button--primary';
const BUTTON = 'role=button[name="Book a table"]';

it('lists the story in the canvas, and finds it by a selector that names no frame', async () => {
  const { elements, targets } = await app.capture(STORY, [BUTTON]);
  const story = elements.find(({ text, kind }) => kind === 'button' && text === 'Book a table')!;
  expect(story.selector).toMatch(/^#storybook-preview-iframe >>> /);
  expect(quote(story.source)).toMatch(/^Button.jsx .*<button/);
  expect(targets).toMatchObject([{ selector: story.selector, parts: story.parts, framed: true, listed: true }]);

  const { styles } = await app.sourceOf(story.selector, STORY);
  expect(styles.map(quote)).toEqual(['Button.module.css .round {']);
});
