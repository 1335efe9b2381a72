import { expect, it } from 'vitest';
import { colourAt, serve, texts, useCamera } from './site';

const { camera, capture } = useCamera();

const READY = `app.innerHTML = '<h1>Ready</h1>'; app.ariaBusy = null`;
const SPIN = '<style>@keyframes spin { to { transform: rotate(360deg) } }</style>';
/** A worker's timer cannot be seen from the page, so only what the page shows tells that it is not done. */
const later = `new Worker(URL.createObjectURL(new Blob(['setTimeout(() => postMessage(1), 900)']))).onmessage = () => { ${READY} }`;

it.each([
  ['aria-busy', '<div id="app" aria-busy="true">Orders</div>', later],
  ['words', '<div id="app"><p>Loading your orders…</p></div>', later],
  [
    'a skeleton',
    '<div id="app">Orders<div class="card-skeleton" style="height: 60px; background: #ddd"></div></div>',
    later,
  ],
  [
    'a spinner',
    `${SPIN}<div id="app">Orders<div style="width: 30px; height: 30px; animation: spin 1s infinite"></div></div>`,
    later,
  ],
  ['a blank page', '<div id="app"></div>', later],
  ['a timer with no sign', '<div id="app">Orders</div>', `setTimeout(() => { ${READY} }, 900)`],
  ['a long timer with a sign', '<div id="app">Please wait</div>', `setTimeout(() => { ${READY} }, 3500)`],
  [
    'typed text',
    '<h1 id="app">R</h1>',
    `let n = 1; const id = setInterval(() => { app.innerText = 'Ready'.slice(0, ++n); if (n > 4) clearInterval(id) }, 300)`,
  ],
])('waits out %s', async (_, body, script) => {
  const shot = await capture(`${body}<script>${script}</script>`);
  expect([texts(shot), shot.notes]).toEqual([['Ready'], []]);
});

it('waits for a slow request, and not for a stream', async () => {
  const { url } = await serve({
    '/': `<div id="app">Orders</div><script>new EventSource('/news'); fetch('/slow').then(() => { ${READY} })</script>`,
    '/slow': (_, response) => setTimeout(() => response.end(), 5500),
    '/news': (_, response) => response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders(),
  });
  const shot = await camera.capture({ page: url });
  expect([texts(shot), shot.notes]).toEqual([['Ready'], []]);
});

it('waits for a chart on a canvas, whose loop starts late and never ends', async () => {
  const shot = await capture(`<canvas width="400" height="100"></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d'), start = performance.now() + 400;
    pen.fillStyle = '#00f';
    (function draw() { pen.fillRect(0, 0, Math.min(400, Math.max(0, performance.now() - start) / 4), 100); requestAnimationFrame(draw) })()</script>`);
  expect([await colourAt(shot, 398, 50), shot.notes]).toEqual([[0, 0, 255], []]);
});

it('takes no content for a sign of loading', async () => {
  const shot = await capture(`${SPIN}<h1>Loading dock opening hours</h1><div class="uploader">Drop a file</div>
    <div class="animate-pulse" style="width: 8px; height: 8px; background: green"></div><progress value="0.4"></progress>
    <div style="width: 80px; height: 80px; animation: spin 20s infinite"></div><div class="spinner" hidden></div>`);
  expect(shot.notes).toEqual([]);
});

it.each([
  ['<h1>Orders</h1><p>Loading…</p>', 'it still showed words of loading'],
  ['<h1>Orders</h1><img src="/never" width="50" height="50">', '/never had not answered'],
  [
    '<style>@font-face { font-family: f; src: url(/never) }</style><h1>Orders</h1><p style="font-family: f">Text',
    '/never had not',
  ],
])('captures a page that never finishes, and says so: %s', async (body, cause) => {
  const { url } = await serve({ '/': body, '/never': () => undefined });
  const shot = await camera.capture({ page: url, timeout: 5 });
  expect(shot).toMatchObject({ noteKinds: ['still-loading'], notes: [expect.stringContaining(cause)] });
  expect(texts(shot)).toContain('Orders');
});

it.each([
  ['a timer', 'setInterval(draw, 20)'],
  ['frames', '(function loop() { draw(); requestAnimationFrame(loop) })()'],
  ['a worker', `new Worker(URL.createObjectURL(new Blob(['setInterval(() => postMessage(1), 20)']))).onmessage = draw`],
])('takes the picture and the boxes from one instant of a page that is redrawn by %s', async (_, loop) => {
  const shot = await capture(
    `<div id="app"></div><script>let n = 0; function draw() {
      app.innerHTML = '<button id="go" style="margin-left: ' + (n++ * 70) % 1100 + 'px; width: 60px; height: 40px; border: 0; background: #f00">Go</button>'
    }; draw(); ${loop}</script>`,
    { timeout: 4 },
    ['#go'],
  );
  const [{ box, parts }] = shot.targets;
  expect(parts).not.toEqual([]);
  expect([await colourAt(shot, box.x + 3, box.y + 3), shot.noteKinds]).toEqual([[255, 0, 0], ['never-still']]);
});
