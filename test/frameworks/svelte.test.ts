import { it } from 'vitest';
import { expectButtonRules, expectLines, kitchenPage, useApp } from './support';

const app = useApp('svelte', (port) => ['vite', '--port', port]);

it('finds the line of every element', async () => {
  expectLines((await app.capture()).elements, kitchenPage('App.svelte'));
});

it('finds the style rules of a button', () => expectButtonRules(app, 'Button.svelte'));
