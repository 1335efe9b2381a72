import { rmSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeEach, expect, test } from 'vitest';
import { familyOf, stillAlive } from '../support/processes';
import { discAt, LEFT, RIGHT, seeDiscAt } from './support/discs';
import { see } from './support/editor';
import { useEditor } from './support/use-editor';

const editor = useEditor(async () => ({
  settings: { 'saliency.model': 'scafi' },
  files: { 'disc.png': await discAt(), 'page.html': '<h1>Hello</h1>' },
}));

const daemon = () => editor.processes('daemon.js')[0];
const worker = () => editor.processes('worker.js')[0];

function killDaemon() {
  for (const pid of editor.processes('daemon.js').flatMap((pid) => familyOf(pid))) process.kill(pid, 'SIGKILL');
}

/** Opens the disc, and changes it while the worker is frozen, which leaves a request in mid-flight. */
async function holdRequest() {
  const view = await editor.show('disc.png');
  process.kill(worker(), 'SIGSTOP');
  editor.write('disc.png', await discAt(RIGHT));
  await see(view.frame.getByRole('progressbar')).toBeAttached();
  return view;
}

beforeEach(async () => editor.write('disc.png', await discAt()));

test.each([
  ['daemon', killDaemon],
  ['worker', () => process.kill(worker(), 'SIGKILL')],
])('the view recovers by itself when the %s is killed in mid-request', async (_, kill) => {
  const view = await holdRequest();
  // Until the new map is there, the old one stays on the old picture.
  await seeDiscAt(view, LEFT);
  kill();
  await seeDiscAt(view, RIGHT);
  await see(editor.notifications).toBeHidden();
});

test('a request that every daemon dies of is given up, until the user retries', async () => {
  const view = await holdRequest();
  let deaths = 0;
  while (!(await view.alert.isVisible())) {
    if (daemon()) deaths++;
    killDaemon();
  }
  expect(deaths).toBeLessThanOrEqual(3);
  await see(view.alert).toContainText('The daemon stopped twice');
  await pause(1000);
  expect(daemon()).toBeUndefined();

  await view.button('Retry').click();
  await seeDiscAt(view, RIGHT);
});

test('"Restart Daemon" replaces the daemon', async () => {
  const view = await editor.show('disc.png');
  const old = familyOf(daemon());
  await editor.run('Restart Daemon');
  await see.poll(() => stillAlive(old)).toEqual([]);
  await see.poll(daemon).toBeDefined();
  await seeDiscAt(view, LEFT);
});

test('the view ends on the true state of a file that is half-written, rewritten 50 times or deleted', async () => {
  const view = await editor.show('disc.png');
  const [left, right] = [await discAt(LEFT), await discAt(RIGHT)];
  editor.write('disc.png', right.subarray(0, right.length / 2));
  await see(view.alert).toContainText(/disc\.png: .*(truncated|cut)/);
  await see(view.frame.locator('canvas')).toHaveCount(0);

  for (let turn = 1; turn <= 50; turn++) {
    editor.write('disc.png', turn % 2 ? left : right);
    await pause(20);
  }
  await pause(1000);
  await seeDiscAt(view, RIGHT);

  rmSync(editor.path('disc.png'));
  await see(view.alert).toContainText('disc.png: no such file');
  await see(view.picture).toHaveCount(0);
  editor.write('disc.png', left);
  await seeDiscAt(view, LEFT);
});

test('of 30 views opened at once, only the visible one is analysed', { timeout: 300_000 }, async () => {
  await editor.show('disc.png');
  const names = Array.from({ length: 30 }, (_, index) => `view-${index + 10}.png`);
  for (const [index, name] of names.entries()) editor.write(name, await discAt(LEFT, 600 + index));
  const analysed = () => editor.log.match(/view-\d+\.png(?=: scafi)/g);

  process.kill(worker(), 'SIGSTOP');
  await editor.rightClick(names[29], 'Show Saliency', async () => {
    await editor.file(names[0]).click({ modifiers: ['ControlOrMeta'] });
    await editor.file(names[29]).click({ modifiers: ['Shift'] });
  });
  await see(editor.view.frame.getByAltText(names[29])).toBeVisible({ timeout: 200_000 });
  process.kill(worker(), 'SIGCONT');
  await see(editor.view.summary).toContainText('629 × 400');
  await see.poll(analysed).toEqual([names[29]]);

  await editor.run('View: Open Previous Editor');
  await see(editor.view.summary).toContainText('628 × 400');
  await editor.closeAll();
  expect(analysed()).toEqual([names[29], names[28]]);
});

test('no daemon or browser outlives a killed editor', async () => {
  await editor.rightClick('page.html', 'Show Saliency of Page…');
  await editor.view.done();
  const family = familyOf(daemon());
  expect(family.length).toBeGreaterThan(2);
  for (const pid of editor.processes('--type=extensionHost')) process.kill(pid, 'SIGKILL');
  await see.poll(() => stillAlive(family)).toEqual([]);
});
