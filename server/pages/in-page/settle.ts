import type { Tools } from './tools';

/** Waits for fonts and for the pictures in the screenshot. Resolves to false if time ran out first. */
export async function settle({ createTree }: Tools, fullPage: boolean, ms: number): Promise<boolean> {
  // A test's fake clock may have stopped the page's timers, but not this one.
  const pause = (wait: number) =>
    new Promise<false>((resolve) => AbortSignal.timeout(wait).addEventListener('abort', () => resolve(false)));
  const frame = () => Promise.race([new Promise(requestAnimationFrame), pause(100)]);

  if (fullPage) {
    // Pages load and reveal their lower parts only when these come into view. The end of an endless page moves away.
    for (let top = 0, end = Math.min(document.documentElement.scrollHeight, 40_000); top < end; top += innerHeight) {
      scrollTo({ top, behavior: 'instant' });
      await frame();
      await frame();
    }
    scrollTo({ top: 0, left: 0, behavior: 'instant' });
  }
  await frame();
  const images = createTree()
    .roots.flatMap((root) => [...root.querySelectorAll('img')])
    .filter((image) => {
      const { top, left, bottom, right } = image.getBoundingClientRect();
      return (
        image.checkVisibility() && right >= 0 && left < innerWidth && bottom >= 0 && (fullPage || top < innerHeight)
      );
    });
  for (const image of images) if (!image.complete) image.loading = 'eager';
  const loaded = Promise.allSettled([document.fonts.ready, ...images.map((image) => image.decode())]);
  return Promise.race([loaded.then(() => true), pause(ms)]);
}

/** Ends animations that have an end, and holds endless ones at their start. Returns what sets those going again. */
export function freeze({ createTree }: Tools): { resume(): void } {
  const { roots } = createTree();
  const held: (Animation | HTMLVideoElement)[] = [];
  for (const animation of roots.flatMap((root) => root.getAnimations())) {
    if (
      animation.playState !== 'running' ||
      !animation.playbackRate ||
      !(animation.timeline instanceof DocumentTimeline)
    )
      continue;
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) {
      animation.finish();
    } else {
      animation.currentTime = 0;
      held.push(animation);
    }
  }
  held.push(...roots.flatMap((root) => [...root.querySelectorAll('video')]).filter((video) => !video.paused));
  for (const each of held) each.pause();
  return { resume: () => held.forEach((each) => void each.play()) };
}
