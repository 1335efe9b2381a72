import { expect, it } from 'vitest';
import { colourAt, serve, texts, useCamera } from './site';

const { camera, capture } = useCamera();

const RED = [255, 0, 0];
const GO =
  '<button id="go" style="display: block; width: 200px; height: 50px; border: 0; background: #f00">Go</button>';
/** 2,000 pixels of content, with the button 1,700 down. */
const content = (button = GO) =>
  `<section style="height: 1700px">Start</section><section id="last" style="height: 300px">${button}</section>`;
const observe = (action: string) =>
  `<script>new IntersectionObserver((entries) => { const shows = entries.at(-1).isIntersecting; ${action} }).observe(last)</script>`;

it.each([
  ['a plain page', content()],
  [
    'a class that an observer toggles',
    `<style>#last:not(.in) { opacity: 0 } #last { transition: 2s }</style>${content()}${observe(`last.classList.toggle('in', shows)`)}`,
  ],
  [
    'content that is mounted late, and only while in view',
    content('') + observe(`setTimeout(() => (last.innerHTML = shows ? '${GO}' : ''), 400)`),
  ],
  ['a scroll listener', `${content()}<script>(onscroll = () => (go.style.opacity = +(scrollY > 1100)))()</script>`],
  [
    'a scroll timeline',
    `<style>@keyframes in { from { opacity: 0 } } #go { animation: in both; animation-timeline: view(); animation-range: entry }</style>${content()}`,
  ],
  [
    'content that the browser skips',
    `<style>section { content-visibility: auto; height: auto !important }</style><section><div style="height: 1700px">Start</div></section><section><div style="height: 300px">${GO}</div></section>`,
  ],
  [
    'snap points',
    `<style>html { scroll-snap-type: y mandatory } section { scroll-snap-align: start }</style>${content()}`,
  ],
  [
    'a body that scrolls',
    `<style>html { height: 100%; overflow: hidden } body { height: 100%; overflow: auto }</style>${content()}`,
  ],
])('shows %s as it looks when scrolled to', async (_, body) => {
  const shot = await capture(body, { fullPage: true }, ['#go']);
  expect(shot).toMatchObject({
    height: 2000,
    screenHeight: 720,
    notes: [],
    targets: [{ box: { y: 1700, height: 50 } }],
  });
  expect([await colourAt(shot, 5, 1700), await colourAt(shot, 5, 1699)]).toEqual([RED, [255, 255, 255]]);
});

it.each([
  ['a pane', `<main style="flex: 1; overflow: auto">${content()}</main>`],
  ['a frame', '<iframe style="flex: 1; border: 0" src="/inner"></iframe>'],
])('unrolls an app that scrolls in %s between its header and footer', async (_, pane) => {
  const { url } = await serve({
    '/': `<div style="height: 100vh; display: flex; flex-direction: column"><header style="height: 60px">Head</header>${pane}<footer style="height: 40px">Foot</footer></div>`,
    '/inner': content(),
  });
  const shot = await camera.capture({ page: url, fullPage: true });
  expect([shot.height, texts(shot)]).toEqual([2100, ['Head', 'Start', 'Go', 'Foot']]);
  expect([shot.elements[2].box.y, await colourAt(shot, 5, 1760)]).toEqual([1760, RED]);
});

it('shows a pinned bar once, so that it covers nothing below', async () => {
  const shot = await capture(
    `<header style="position: sticky; top: 0; height: 80px; background: #00f">Head</header><div style="height: 650px"></div>${GO}<div style="height: 900px"></div>`,
    { fullPage: true },
  );
  expect([texts(shot), await colourAt(shot, 5, 735)]).toEqual([['Head', 'Go'], RED]);
});

it('scrolls a page that a phone has shrunk', async () => {
  const shot = await capture(`<div style="height: 4900px">Start</div>${GO}<div style="height: 50px"></div>`, {
    fullPage: true,
    viewport: 'phone',
  });
  expect(shot).toMatchObject({ width: 390, height: expect.closeTo(1990, -0.5), screenHeight: 844 });
  expect([shot.elements[1].box.y, await colourAt(shot, 5, 1954)]).toEqual([expect.closeTo(1950, -0.5), RED]);
});

it('stops at the limit of an endless page', async () => {
  const shot = await capture(
    `<p>Start</p><script>(onscroll = () => (document.body.style.height = scrollY + 20000 + 'px'))()</script>`,
    { fullPage: true, viewport: '200x7000' },
  );
  expect(shot).toMatchObject({ height: 40_000, noteKinds: ['cut-short'] });
});
