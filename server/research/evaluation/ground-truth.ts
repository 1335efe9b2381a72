import { LRUCache } from 'lru-cache';
import { blur, fitLongSide } from '../../../common/geometry/grid';
import type { Grid, Size } from '../../../common/geometry/types';
import { cellOf, countFixations, density, type Point } from '../metrics/fixations';
import type { Truth } from '../metrics/score';
import type { Dataset, Stimulus } from './dataset';

/** Maps are scored on about this many cells, so the cost of an image does not grow with its size. */
const SCORING_CELLS = 256 * 192;
const MEAN_MAP_SIDE = 64;

/** The image's shape with at most this many cells. */
export function scoringSize(image: Size, cells = SCORING_CELLS): Size {
  const factor = Math.min(1, Math.sqrt(cells / (image.width * image.height)));
  return fitLongSide(image, factor * Math.max(image.width, image.height));
}

/** What a dataset's fixations say about each of its images. */
export class GroundTruth {
  private readonly fixations: Point[];
  /** All fixations, counted once for each size of grid. It keeps the work linear in the number of images. */
  private readonly pooled = new LRUCache<string, Grid>({ max: 500 });

  constructor(private readonly dataset: Dataset) {
    this.fixations = dataset.images.flatMap(({ fixations }) => fixations);
  }

  of(image: Stimulus): Truth {
    const size = scoringSize(image);
    const { fixations } = image;
    return { fixations, density: density(image, size, this.dataset.sigma), elsewhere: this.elsewhere(image, size) };
  }

  /** Counts the fixations on all other images, each stretched to this one's shape. */
  elsewhere(image: Stimulus, size: Size): Grid {
    const key = `${size.width}×${size.height}`;
    const pooled = this.pooled.get(key) ?? countFixations(this.fixations, size);
    this.pooled.set(key, pooled);
    const values = pooled.values.slice();
    for (const point of image.fixations) values[cellOf(size, point)]--;
    return { ...pooled, values };
  }

  /** The best guess that is blind to the image: the density of the fixations on all other images. */
  meanMap(image: Stimulus): Grid | undefined {
    if (this.dataset.images.length < 2) return undefined;
    return blur(this.elsewhere(image, fitLongSide(image, MEAN_MAP_SIDE)), this.dataset.sigma * MEAN_MAP_SIDE);
  }

  /** Every second viewer's density as a map, and the other viewers as its truth. */
  splitViewers(image: Stimulus, { elsewhere }: Truth): { map: Grid; truth: Truth } | undefined {
    const viewers = [...new Set(image.fixations.map(({ viewer }) => viewer))];
    if (viewers.length < 2) return undefined;
    const even = new Set(viewers.filter((_, index) => index % 2 === 0));
    const [guide, truth] = [true, false].map((side) => {
      const fixations = image.fixations.filter(({ viewer }) => even.has(viewer) === side);
      return { fixations, density: density({ ...image, fixations }, elsewhere, this.dataset.sigma), elsewhere };
    });
    return { map: guide.density, truth };
  }
}
