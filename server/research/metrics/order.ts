import type { Hotspot } from '../../../common/attention/analysis';
import type { Attention } from '../../../common/attention/shares';
import type { Scanpaths } from './fixations';

/** Of the pairs of hotspots on one screenful that a viewer looked at, how many were reached in the predicted order. */
export interface OrderScore {
  pairs: number;
  right: number;
}

/** A fixation counts for the nearest hotspot within this share of a screenful's long side. */
const REACH = 0.045;

export function scoreOrder(analysis: Attention & { hotspots: Hotspot[] }, scanpaths: Scanpaths): OrderScore {
  const { width, height, screens, hotspots } = analysis;
  const reach = REACH * Math.max(width, screens[0].height);
  const score = { pairs: 0, right: 0 };
  for (const path of scanpaths) {
    const looks = path.flatMap(({ u, v }) => {
      const distance = ({ x, y }: Hotspot) => Math.hypot(x - u * width, y - v * height);
      const near = hotspots.filter((hotspot) => distance(hotspot) <= reach);
      return near.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
    });
    const reached = [...new Set(looks)];
    reached.forEach((later, index) => {
      const earlier = reached.slice(0, index).filter(({ screen }) => screen === later.screen);
      score.pairs += earlier.length;
      score.right += earlier.filter(({ order }) => order < later.order).length;
    });
  }
  return score;
}
