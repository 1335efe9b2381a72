import type { Analysis, ImageSource } from '../../../common/attention/analysis';
import { pairElements, type RankedElement } from '../../../common/attention/elements';
import { measureBoxes, measureRegions, rankAmong, type Region } from '../../../common/attention/regions';
import type { Reading } from '../../../common/checks/limits';
import type { Expectation } from '../../../common/config/schema';
import { carryBox, intersect } from '../../../common/geometry/boxes';
import type { Box, Size } from '../../../common/geometry/types';
import type { PageElement } from '../../../common/pages/types';
import type { Target } from '../../capture/snapshot';

/** An analysed image or page, and what is known to be in it. */
export interface Analyzed {
  source: ImageSource;
  analysis: Analysis;
  regions: Region[];
}

export interface Baseline extends Analyzed {
  /** The checked image as the comparison analysed it. Only `maxDrop` reads it, so a baseline moves no other limit. */
  after: Analysis;
}

export interface AnalyzedPage extends Analyzed {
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
  analyzed: Analyzed | AnalyzedPage,
  baseline?: Baseline,
): Reading | { fault: string } {
  const { analysis, regions } = analyzed;
  const { selector, region } = expectation;
  const changeOf = (parts: Box[], element?: PageElement) => {
    const before = baseline && shareIn(baseline, analyzed, parts, selector ?? region, element);
    return before === undefined ? undefined : { before, after: measureBoxes(baseline!.after, parts).share };
  };

  if (selector && 'targets' in analyzed) {
    const target = analyzed.targets.get(selector)!;
    if ('fault' in target) return target;
    // A screenshot records only listed elements. A wrapper must not be taken for the text in it.
    const mayBeRecorded = target.kin.includes(target.selector) || !target.parts.length;
    return {
      ...readElement(analysis, analyzed.elements, target),
      change: changeOf(target.parts, mayBeRecorded ? target : undefined),
    };
  }
  const { x, y, width, height } = expectation.box ?? regions.find(({ name }) => name === region)!;
  const box = { x, y, width, height };
  if (!isInside(box, analysis)) {
    return { fault: `lies outside the image, which is ${analysis.width}×${analysis.height}` };
  }
  const { share } = measureBoxes(analysis, [box]);
  const rivals = 'targets' in analyzed ? analyzed.elements : measureRegions(analysis, regions);
  return { box, share, rank: rankAmong(rivals, share), change: changeOf([box]) };
}

/** The share in the baseline: of its region of this name, else of the element as it was recorded, else of the same place. */
function shareIn(
  baseline: Analyzed,
  analyzed: Analyzed,
  parts: Box[],
  name?: string,
  element?: PageElement,
): number | undefined {
  const region = baseline.regions.find((region) => region.name === name);
  const recorded = element && pairElements(baseline.analysis.elements ?? [], [element]).get(element);
  const boxes = region
    ? [region]
    : (recorded?.parts ?? parts.map((part) => carryBox(part, analyzed.analysis, baseline.analysis)));
  return boxes.some((box) => isInside(box, baseline.analysis))
    ? measureBoxes(baseline.analysis, boxes).share
    : undefined;
}
