import type { Expectation } from '../config/schema';
import { pairElements, type RankedElement } from '../pages/attribution';
import type { Target } from '../pages/snapshot';
import type { PageElement } from '../pages/types';
import { carryBox } from '../saliency/difference';
import { intersect, measureBoxes, measureRegions, rankAmong, type Region } from '../saliency/regions';
import type { Analysis, Box, ImageSource, Size } from '../saliency/types';
import type { Reading } from './limits';

/** An analysed image or page, and what is known to be in it. */
export interface Subject {
  source: ImageSource;
  analysis: Analysis;
  regions: Region[];
  elements: PageElement[];
}

export interface PageSubject extends Subject {
  elements: RankedElement[];
  targets: Map<string, Target | { fault: string }>;
}

const isInside = (box: Box, { width, height }: Size) => Boolean(intersect(box, { x: 0, y: 0, width, height }));

/** An element is ranked against the others on the page, but not against itself, its parts or what it is part of. */
export function readElement(analysis: Analysis, elements: RankedElement[], { box, parts, kin }: Target): Reading {
  const { share } = measureBoxes(analysis, parts);
  const rivals = elements.filter(({ selector }) => !kin.includes(selector));
  return { box, share, rank: parts.length ? rankAmong(rivals, share) : undefined };
}

export function read(
  expectation: Expectation,
  subject: Subject | PageSubject,
  baseline?: Subject,
): Reading | { fault: string } {
  const { analysis, regions } = subject;
  const { selector, region } = expectation;
  const shareBefore = (parts: Box[], element?: PageElement) =>
    baseline && shareIn(baseline, subject, parts, selector ?? region, element);

  if (selector && 'targets' in subject) {
    const target = subject.targets.get(selector)!;
    if ('fault' in target) return target;
    // A screenshot records only listed elements. A wrapper must not be taken for the text in it.
    const mayBeRecorded = target.kin.includes(target.selector) || !target.parts.length;
    return {
      ...readElement(analysis, subject.elements, target),
      shareBefore: shareBefore(target.parts, mayBeRecorded ? target : undefined),
    };
  }
  const { x, y, width, height } = expectation.box ?? regions.find(({ name }) => name === region)!;
  const box = { x, y, width, height };
  if (!isInside(box, analysis)) {
    return { fault: `lies outside the image, which is ${analysis.width}×${analysis.height}` };
  }
  const { share } = measureBoxes(analysis, [box]);
  const rivals = 'targets' in subject ? subject.elements : measureRegions(analysis, regions);
  return { box, share, rank: rankAmong(rivals, share), shareBefore: shareBefore([box]) };
}

/** The share in the baseline: of its region of this name, else of the element as it was recorded, else of the same place. */
function shareIn(
  baseline: Subject,
  subject: Subject,
  parts: Box[],
  name?: string,
  element?: PageElement,
): number | undefined {
  const region = baseline.regions.find((region) => region.name === name);
  const recorded = element && pairElements(baseline.elements, [element]).get(element);
  const boxes = region
    ? [region]
    : (recorded?.parts ?? parts.map((part) => carryBox(part, subject.analysis, baseline.analysis)));
  return boxes.some((box) => isInside(box, baseline.analysis))
    ? measureBoxes(baseline.analysis, boxes).share
    : undefined;
}
