import { readFileSync } from 'node:fs';
import type { FrameLocator } from 'playwright-core';
import { packagePath } from '../../server/base/paths';
import { sharp } from '../../server/images/sharp';
import { Editor, see } from '../editor/support/editor';
import { median, type Row } from './measure';

/** Times the extension in a real editor, by the browser's own clock. Needs a build. */

const RUNS = 5;
const SIZES: Record<string, [width: number, height: number, format: 'png' | 'jpeg']> = {
  '1080p': [1920, 1080, 'png'],
  icon: [64, 64, 'png'],
  '24 megapixels': [6000, 4000, 'jpeg'],
  'first screenful of 1440×20000': [1440, 20_000, 'png'],
  '4K': [3840, 2160, 'png'],
};

/** Notes the last key or click in the workbench, and in a webview's host the frame that first shows a picture's map. */
const STOPWATCH = `
  const now = () => performance.timeOrigin + performance.now();
  for (const type of ['keydown', 'click']) addEventListener(type, () => (window.pressed = now()), true);
  let shown;
  function watch() {
    const view = document.getElementById('active-frame')?.contentDocument;
    const picture = view?.querySelector('[data-pane=main] img:has(+ canvas), .container.image img');
    if (picture && picture !== shown) setTimeout(() => (window.painted = now()));
    shown = picture;
    requestAnimationFrame(watch);
  }
  if (location.pathname.endsWith('/pre/index.html')) watch();`;

/** Each is run 30 times in the view, with `turn` counting. */
const GESTURES = {
  hover: `pane.dispatchEvent(new PointerEvent('pointermove', { clientX: 200 + 9 * turn, clientY: 350 }))`,
  zoom: `pane.dispatchEvent(new WheelEvent('wheel', { ctrlKey: true, deltaY: turn < 15 ? -9 : 9, clientX: 300, clientY: 300 }))`,
  opacity: `slider.value = (turn % 10) / 10; slider.dispatchEvent(new Event('input'))`,
  'view change': `document.querySelectorAll('[name=View]')[turn % 3].click()`,
};

/** The main thread's time in a frame that starts with the gesture: script, style, layout and paint. */
const frameTimes = (gesture: string) => `(async () => {
  const [pane, slider] = ['.pane', '[type=range]'].map((selector) => document.querySelector(selector));
  const times = [];
  for (let turn = 0; turn < 30; turn++) {
    const start = await new Promise((resolve) => requestAnimationFrame(() => resolve(performance.now())));
    ${gesture};
    await scheduler.postTask(() => times.push(performance.now() - start), { priority: 'user-blocking' });
  }
  return times;
})()`;

const fileOf = (size: string, run: number) => `${SIZES[size][0]}-${run}.${SIZES[size][2]}`;

/** Each run has its own hue, so that no result comes from the daemon's cache. */
async function imageOf([width, height, format]: (typeof SIZES)[string], run: number): Promise<Buffer> {
  const screen = Math.min(height, width < 1500 ? 900 : height);
  const image = sharp(packagePath('samples', 'landing.png'))
    .modulate({ hue: 40 * run })
    .resize(width, screen);
  return image
    .extend({ bottom: height - screen, extendWith: 'repeat' })
    .toFormat(format)
    .toBuffer();
}

export async function benchEditor(): Promise<Row[]> {
  const files: Record<string, Buffer | string> = {
    'index.html': readFileSync(packagePath('samples', 'landing.html')),
    'cold.png': await imageOf(SIZES['1080p'], RUNS),
  };
  for (const [size, shape] of Object.entries(SIZES)) {
    for (let run = 0; run < RUNS; run++) files[fileOf(size, run)] = await imageOf(shape, run);
  }
  const editor = new Editor();
  try {
    await editor.launch({ files });
    await editor.page.addInitScript(STOPWATCH);
    await editor.openWindow();
    return await measure(editor);
  } finally {
    await editor.stop();
  }
}

async function measure(editor: Editor): Promise<Row[]> {
  const rows: Row[] = [];
  const add = (name: string, value: number) => rows.push({ name: `editor: ${name}`, value, unit: 'ms' });
  const evaluate = async <T>(frame: FrameLocator, script: string) => {
    const root = await frame.locator('html').elementHandle();
    return (await root!.ownerFrame())!.evaluate<T>(script);
  };

  /** From the last key or click to the next painted picture. */
  async function untilPainted(): Promise<number> {
    const pressed = await editor.page.evaluate<number>('window.pressed');
    const painted = () => evaluate<number>(editor.page.frameLocator('iframe.webview.ready'), 'window.painted ?? 0');
    await see.poll(painted, { intervals: [500] }).toBeGreaterThan(pressed);
    return (await painted()) - pressed;
  }

  async function repeat(step: (run: number) => Promise<number>): Promise<number> {
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await step(run));
    return median(times);
  }

  async function open(start: () => Promise<void>): Promise<number> {
    await editor.closeAll();
    await start();
    // Looking into the frame while it loads would slow it down.
    await editor.page.waitForTimeout(1000);
    return untilPainted();
  }

  for (const size of ['1080p', 'first screenful of 1440×20000']) {
    const preview = (run: number) => open(() => editor.file(fileOf(size, run)).click());
    add(`VS Code's own preview, ${size}`, await repeat(preview));
  }
  add('right-click to map, cold daemon, 1080p', await open(() => editor.rightClick('cold.png', 'Show Saliency')));
  for (const size of Object.keys(SIZES)) {
    const show = (run: number) => open(() => editor.rightClick(fileOf(size, run), 'Show Saliency'));
    add(`right-click to map, warm, ${size}`, await repeat(show));
  }
  for (const [name, gesture] of Object.entries(GESTURES)) {
    add(`${name} on 4K, main thread`, median(await evaluate<number[]>(editor.view.frame, frameTimes(gesture))));
  }

  await editor.closeAll();
  await editor.open('index.html');
  await editor.showPage('index.html');
  await editor.page.getByRole('tab', { name: /^index\.html/ }).click();
  await editor.page.keyboard.press('ControlOrMeta+End');
  const save = async (run: number) => {
    await editor.page.keyboard.insertText(`<style>a#start { font-size: ${18 + 2 * run}px }</style>`);
    await editor.page.keyboard.press('ControlOrMeta+s');
    return untilPainted();
  };
  add('save to new map of a page', await repeat(save));

  await editor.run('Developer: Show Running Extensions');
  const entry = await editor.page
    .locator('.runtime-extensions-editor .extension', { hasText: 'Saliency Lens' })
    .innerText();
  add('activation', Number(/Activation: (\d+)ms/.exec(entry)![1]));
  return rows;
}
