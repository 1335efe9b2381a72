import type { Tools } from './tools';

/** Resolves when the fonts, and the pictures that the screenshot will show, have loaded or failed. */
export async function loadAssets({ createTree }: Tools, fullPage: boolean): Promise<void> {
  // Fonts start to load when text is laid out.
  document.documentElement.getBoundingClientRect();
  const images = createTree()
    .roots.flatMap((root) => [...root.querySelectorAll('img')])
    .filter((image) => {
      const { top, left, bottom, right } = image.getBoundingClientRect();
      const isInView = right >= 0 && left < innerWidth && bottom >= 0 && (fullPage || top < innerHeight);
      return isInView && image.checkVisibility();
    });
  for (const image of images) if (!image.complete) image.loading = 'eager';
  await Promise.allSettled([document.fonts.ready, ...images.map((image) => image.decode())]);
}

/** Ends animations that have an end, and holds endless ones at their start. Returns what sets those going again. */
export function freeze({ createTree }: Tools): { resume(): void } {
  const { roots } = createTree();
  const held: Animation[] = [];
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
      // In this order. A pause takes hold only with the next frame, unless the time is set.
      animation.pause();
      animation.currentTime = 0;
      held.push(animation);
    }
  }
  const videos = roots.flatMap((root) => [...root.querySelectorAll('video')]).filter((video) => !video.paused);
  for (const video of videos) video.pause();
  return { resume: () => [...held, ...videos].forEach((each) => void each.play()) };
}
