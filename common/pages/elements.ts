import type { Box } from '../geometry/types';

export const ELEMENT_KINDS = ['button', 'link', 'heading', 'field', 'image', 'text'] as const;
export type ElementKind = (typeof ELEMENT_KINDS)[number];

export interface SourceLine {
  /** An absolute path. */
  file: string;
  /** From 1. */
  line: number;
}

/** Where an element is written. Each part is there only where it is known. */
export interface Origin {
  /** The line that renders it. */
  source?: SourceLine;
  /** The line that uses the component that renders it. */
  usedAt?: SourceLine;
}

export interface StyleRule extends SourceLine {
  selector: string;
}

export interface ElementSource extends Origin {
  /** The rules that apply to it, the one that wins first. */
  styles: StyleRule[];
}

export interface PageElement extends Origin {
  /** A Playwright selector that matches this element alone. ` >>> ` leads from a frame to what is in it. */
  selector: string;
  kind: ElementKind;
  /** Its text or label, cut to 120 characters. */
  text: string;
  id?: string;
  testId?: string;
  /** Around what it paints, in pixels of the screenshot. */
  box: Box;
  /** The pieces of the box that show: not clipped, not covered and inside the screenshot. They do not overlap. */
  parts: Box[];
  /** Set in a stored record whose boxes take in invisible padding. */
  padded?: boolean;
}
