import type { Analysis } from './analysis';
import { compareRegions, difference, type Difference, type RegionChange } from './difference';
import { compareElements, type ElementChange } from './elements';
import type { Region } from './regions';

/** What gained and lost attention between two images. */
export interface Comparison {
  before: Analysis;
  after: Analysis;
  difference: Difference;
  regions: RegionChange[];
  /** From the greatest gain to the greatest loss. Empty unless both images are captures of a page. */
  elements: ElementChange[];
}

export interface RegionsOfPair {
  before: readonly Region[];
  after: readonly Region[];
}

export function compareAnalyses(before: Analysis, after: Analysis, regions: RegionsOfPair): Comparison {
  return {
    before,
    after,
    difference: difference(before, after),
    regions: compareRegions(before, after, regions),
    elements: before.elements && after.elements ? compareElements(before.elements, after.elements, before) : [],
  };
}
