import type { Analysis, ImageSource } from '../../../common/attention/analysis';
import type { RankedElement } from '../../../common/attention/elements';
import { pairElements, partsBefore } from '../../../common/attention/pairing';
import { measureBoxes, rankAmong, type Measure, type Region } from '../../../common/attention/regions';
import type { Reading, Unread } from '../../../common/checks/limits';
import type { Expectation } from '../../../common/config/schema';
import { carryBox, intersect } from '../../../common/geometry/boxes';
import type { Box, Size } from '../../../common/geometry/types';
import type { PageElement } from '../../../common/pages/elements';
import type { Target } from '../../capture/elements/survey';

/** An analysed image or page, and what is known to be in it. The checks of one page share the same object. */
export interface Analyzed {
  source: ImageSource;
  analysis: Analysis;
  regions: (Region & Measure)[];
  /** Of a page: what each selector of its checks matches. */
  targets?: Map<string, Target | Unread>;
}

export interface Baseline extends Analyzed {
  /** The checked image as the comparison analysed it. Only `maxDrop` reads it, so a baseline moves no other limit. */
  after: Analysis;
  /** The element that the baseline recorded, by the selector that it has now. */
  earlier: Map<string, PageElement>;
}

type Aim = Pick<Expectation, 'selector' | 'region' | 'box'>;

const isInside = (box: Box, { width, height }: Size) => Boolean(intersect(box, { x: 0, y: 0, width, height }));

/** An element is ranked against the others on the page, but not against itself, its parts or what it is part of. */
export function readElement(analysis: Analysis, elements: RankedElement[], { box, parts, kin }: Target): Reading {
  const measure = measureBoxes(analysis, parts);
  const related = new Set(kin);
  const rivals = elements.filter(({ selector }) => !related.has(selector));
  return { box, ...measure, rank: parts.length ? rankAmong(rivals, measure.share) : undefined };
}

/** What `outranks` names: a region if there is one of that name, and on a page else a selector. */
export function aimOfRival(name: string, regions: readonly { name: string }[], isPage: boolean): Aim {
  return isPage && !regions.some((region) => region.name === name) ? { selector: name } : { region: name };
}

export function read({ selector, region, box }: Aim, analyzed: Analyzed, baseline?: Baseline): Reading | Unread {
  const { analysis, regions, targets } = analyzed;
  const changeOf = (parts: Box[], element?: PageElement) => {
    const before = baseline && shareIn(baseline, analyzed, parts, selector ?? region, element);
    return before === undefined ? undefined : { before, after: measureBoxes(baseline!.after, parts).share };
  };

  if (selector) {
    const target = targets!.get(selector)!;
    if ('fault' in target) return target;
    // A screenshot records only listed elements. A wrapper must not be taken for the text in it.
    const mayBeRecorded = target.listed || !target.parts.length;
    return {
      ...readElement(analysis, analysis.elements!, target),
      change: changeOf(target.parts, mayBeRecorded ? target : undefined),
    };
  }
  const place = box ?? regions.find(({ name }) => name === region);
  if (!place) return { fault: `is not a region of this ${targets ? 'page at this viewport' : 'image'}` };
  if (!isInside(place, analysis)) {
    return { fault: `lies outside the image, which is ${analysis.width}×${analysis.height}` };
  }
  const measure = measureBoxes(analysis, [place]);
  return {
    box: { x: place.x, y: place.y, width: place.width, height: place.height },
    ...measure,
    rank: rankAmong(targets ? analysis.elements! : regions, measure.share),
    change: changeOf([place]),
  };
}

/** The whole lists are paired, since one element alone could be taken for a neighbour's earlier self. */
export function earlierSelves(baseline: Analysis, { analysis, targets }: Analyzed): Baseline['earlier'] {
  const hidden = [...(targets?.values() ?? [])].flatMap((target) => ('fault' in target || target.parts.length ? [] : target));
  const now = new Map([...(analysis.elements ?? []), ...hidden].map((element) => [element.selector, element]));
  const pairs = pairElements<PageElement>(baseline.elements ?? [], [...now.values()]);
  return new Map([...pairs].map(([{ selector }, old]) => [selector, old]));
}

/** The share in the baseline: of its region of this name, else of the element as it was recorded, else of the same place. */
function shareIn(
  baseline: Baseline,
  analyzed: Analyzed,
  parts: Box[],
  name?: string,
  element?: PageElement,
): number | undefined {
  const region = baseline.regions.find((region) => region.name === name);
  const recorded = element && baseline.earlier.get(element.selector);
  const samePlace = () => parts.map((part) => carryBox(part, analyzed.analysis, baseline.analysis));
  const boxes = region ? [region] : recorded ? partsBefore(recorded, element) : samePlace();
  return boxes.some((box) => isInside(box, baseline.analysis))
    ? measureBoxes(baseline.analysis, boxes).share
    : undefined;
}
