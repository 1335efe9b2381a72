import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { canChangePage, ChangeFilter } from '../../client/workspace/change-filter';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  'src/App.tsx',
  'app/logs/page.tsx',
  'dist/index.html',
  'locales/en.json',
  'public/hero.png',
  '.env',
  '.storybook/preview.ts',
  'saliency.config.json',
])('%s can change a page', (path) => expect(canChangePage(path)).toBe(true));

test.each([
  '.git/index',
  '.next/dev/trace',
  'apps/web/.svelte-kit/generated/root.js',
  'node_modules/.vite/deps/react.js',
  'server.log',
  'db.sqlite3-journal',
  'tmp/pids/server',
  'src/.App.tsx.swp',
  'saliency-audit.html',
  'designs/home.overlay.png',
])('%s cannot', (path) => expect(canChangePage(path)).toBe(false));

/** A view that loads its page on each batch. `serve` is what the server does in mid-load. */
function follow(loadMs, serve = (_filter) => {}) {
  const loads: number[] = [];
  const start = Date.now();
  const filter = new ChangeFilter(() => {
    loads.push(Date.now() - start);
    setTimeout(() => serve(filter), loadMs / 2);
    void filter.whileLoading(new Promise((resolve) => setTimeout(resolve, loadMs)));
  });
  return { filter, loads };
}

test('a checkout of many files is one load', async () => {
  const { filter, loads } = follow(500);
  for (let file = 0; file < 500; file++) filter.changed(`src/${file % 20}/${file}.tsx`);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(loads).toHaveLength(1);
});

test('a server that writes a new file for each load is loaded once a minute at most, and edits still count', async () => {
  let sessions = 0;
  const { filter, loads } = follow(500, (filter) => filter.changed(`sessions/${sessions++}.json`));
  filter.saved('src/App.tsx');
  await vi.advanceTimersByTimeAsync(30_000);
  expect(loads.length).toBeLessThanOrEqual(5);
  loads.length = 0;
  await vi.advanceTimersByTimeAsync(300_000);
  expect(loads.length).toBeLessThanOrEqual(5);

  loads.length = 0;
  filter.changed('src/App.tsx');
  await vi.advanceTimersByTimeAsync(5000);
  expect(loads).toHaveLength(1);
});

test('an agent that edits as soon as it has seen each map is never made to wait', async () => {
  const { filter, loads } = follow(800);
  for (let edit = 1; edit <= 20; edit++) {
    filter.changed('src/App.tsx');
    await vi.advanceTimersByTimeAsync(1200);
    expect(loads).toHaveLength(edit);
  }
});

test.each([300, 1000, 2500, 4000, 10_000])('the last of many edits, %i ms apart, is loaded soon', async (gap) => {
  const { filter, loads } = follow(800);
  for (let edit = 0; edit < 30; edit++) {
    if (edit) await vi.advanceTimersByTimeAsync(gap);
    filter.changed('src/App.tsx');
  }
  await vi.advanceTimersByTimeAsync(2500);
  expect(loads.at(-1)).toBeGreaterThan(29 * gap);
});

test('a file that never rests does not hold up the others', async () => {
  const { filter, loads } = follow(500);
  setInterval(() => filter.changed('data/heartbeat.json'), 30);
  filter.changed('src/App.tsx');
  await vi.advanceTimersByTimeAsync(1000);
  expect(loads).toHaveLength(1);
});
