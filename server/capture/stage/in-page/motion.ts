/** Stops what moves by itself: animations and videos. */
export function createBrakes() {
  const stopped = new Set<Animation | HTMLVideoElement>();
  return {
    /** Ends the animations that have an end, and holds endless ones at their start. Gives how many it ended. */
    apply(animations: Animation[], inView: Element[]): number {
      let ended = 0;
      for (const animation of animations) {
        const { playState, playbackRate, timeline, effect } = animation;
        if (playState !== 'running' || !playbackRate || !(timeline instanceof DocumentTimeline)) continue;
        if (Number.isFinite(effect?.getComputedTiming().endTime)) {
          animation.finish();
          ended++;
        } else {
          // In this order. A pause takes hold only with the next frame, unless the time is set.
          animation.pause();
          animation.currentTime = 0;
          stopped.add(animation);
        }
      }
      for (const video of inView) {
        if (!(video instanceof HTMLVideoElement) || video.paused) continue;
        video.pause();
        stopped.add(video);
      }
      return ended;
    },
    release(): void {
      for (const each of stopped) if (each instanceof HTMLVideoElement || each.playState === 'paused') void each.play();
      stopped.clear();
    },
  };
}
