import type { RankedElement } from '../attention/elements';
import type { Noted } from '../base/notes';
import type { Box } from '../geometry/types';
import type { ElementSource } from '../pages/elements';
import type { PageRequest } from '../pages/types';

/** Changes of style that make an element stand out, each measured in the live page. */

export interface SuggestionRequest extends PageRequest {
  /** Matches the one element that should stand out: CSS, or any selector that a capture lists. */
  selector: string;
}

/**
 * - `restore`: undoes a fade. `fill`: a background from the page's own palette. `ink`: a text colour from it.
 * - `enlarge`, `embolden`, `room`: a larger size, a heavier weight, more space around it.
 * - `quieten`: tones down its strongest rival.
 */
export type ChangeKind = 'restore' | 'fill' | 'ink' | 'enlarge' | 'embolden' | 'room' | 'quieten';

/** An element that loses attention by a change. `share` and `seen` are what it keeps. */
export interface Payer extends Omit<RankedElement, 'parts'> {
  /** The share after, less the share before. */
  change: number;
}

/** How the element does in one version of the page. */
export interface Standing<Png = Uint8Array> extends Pick<RankedElement, 'share' | 'seen' | 'rank'> {
  /** In pixels of the screenshot. */
  box: Box;
  /** The screenshot of that version. */
  png: Png;
}

export interface Suggestion<Png = Uint8Array> extends Standing<Png> {
  /** For people, such as `Fill it with #c2410c and make it larger`. */
  title: string;
  changes: ChangeKind[];
  /** A whole style sheet, for `--css` or `cssText`. It includes the style sheet that the request gave, if any. */
  css: string;
  /** The share with this change, less the share without. */
  gain: number;
  /** At most three, the greatest loss first. Losses within the noise are left out. */
  payers: Payer[];
  /** The element that it tones down, if any. */
  rival?: Pick<RankedElement, 'selector' | 'text' | 'source'>;
}

export interface Suggestions<Png = Uint8Array> extends Noted {
  url: string;
  /** The element as the page has it now, with its style rules where their files are known. */
  target: Standing<Png> & Omit<RankedElement, 'parts' | 'density'> & Pick<ElementSource, 'styles'>;
  /** At most three, best first. Empty where nothing beats the noise. */
  suggestions: Suggestion<Png>[];
  /** For people: what the best change brings, or why there is none. */
  summary: string;
}

/** The same result with its screenshots in another form, such as base64 or the paths of files. */
export function withPictures<From, To>(
  result: Suggestions<From>,
  convert: (png: From, index: number) => To,
): Suggestions<To> {
  return {
    ...result,
    target: { ...result.target, png: convert(result.target.png, 0) },
    suggestions: result.suggestions.map((each, index) => ({ ...each, png: convert(each.png, index + 1) })),
  };
}
