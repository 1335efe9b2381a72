import { it } from 'vitest';
import { expectButtonRules, expectLines, kitchenPage, useApp } from './support';

const app = useApp('vue', (port) => ['vite', '--port', port]);

it('finds the line of every element', async () => {
  expectLines((await app.capture()).elements, [
    ...kitchenPage('App.vue'),
    ['CALL', '^Button.vue <button', '^Closing.vue <Button'],
    ['WRITE', '^Closing.vue <button', '^App.vue <Footer'],
    ['Friday', 'v-if'],
    ['SUNDAY', 'v-else'],
    ['Monday', 'v-if'],
    ['VISIT', '<component'],
    ['Since 1950', 'v-html'],
  ]);
});

it('finds the style rules of a button', () => expectButtonRules(app, 'Button.vue'));
