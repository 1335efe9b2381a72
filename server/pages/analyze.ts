import type { Options } from '../saliency/choices';
import type { Analysis, Analyze, Hooks } from '../saliency/types';
import { rankElements, type RankedElement } from './attribution';
import { withCamera } from './camera';
import { pageOptions } from './options';
import type { Capture, PageRequest } from './types';

export interface PageAnalysis extends Analysis, Pick<Capture, 'url' | 'title' | 'png'> {
  /** Strongest first. */
  elements: RankedElement[];
}

/** Captures a page in a browser of its own, and gives each element its share of attention. */
export function analyzePage(
  analyze: Analyze,
  request: PageRequest & { browser?: string },
  options?: Partial<Options>,
  hooks: Hooks = {},
): Promise<PageAnalysis> {
  return withCamera(request.browser, async (camera) =>
    analyzeCapture(analyze, await camera.capture(request, { signal: hooks.signal }), options, hooks),
  );
}

export async function analyzeCapture(
  analyze: Analyze,
  capture: Capture,
  options?: Partial<Options>,
  hooks?: Hooks,
): Promise<PageAnalysis> {
  const { url, title, png } = capture;
  const analysis = await analyze({ name: url, bytes: png }, pageOptions(capture, options), hooks);
  const notes = [...capture.notes, ...analysis.notes];
  return { ...analysis, url, title, png, notes, elements: rankElements(analysis, capture.elements) };
}
