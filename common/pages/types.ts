import type { Noted } from '../base/notes';
import type { Box, Size } from '../geometry/types';

/** What is captured, and what comes back. */

export const VIEWPORTS = {
  desktop: { width: 1280, height: 720 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
} as const;

export const COLOR_SCHEMES = ['light', 'dark'] as const;

export interface PageSettings {
  /** `desktop`, `tablet`, `phone`, or a size in CSS pixels such as `1440x900`. */
  viewport: string;
  colorScheme: (typeof COLOR_SCHEMES)[number];
  /** The whole page instead of its first screenful. */
  fullPage: boolean;
  /** A selector that must be visible before the capture. */
  waitFor?: string;
  /** How long the page may take to load, in seconds. */
  timeout: number;
}

export const DEFAULT_PAGE_SETTINGS: PageSettings = {
  viewport: 'desktop',
  colorScheme: 'light',
  fullPage: false,
  timeout: 30,
};

export interface PageRequest extends Partial<PageSettings> {
  /** A URL, a host and port such as `localhost:5173`, or the path of an HTML file. */
  page: string;
  /** The path of Chrome, Edge or Chromium. By default the first one found. */
  browser?: string;
}

export const ELEMENT_KINDS = ['button', 'link', 'heading', 'field', 'image', 'text'] as const;
export type ElementKind = (typeof ELEMENT_KINDS)[number];

export interface PageElement {
  /** Matches this element alone. Made from its id, test id or other lasting attributes where it has them. */
  selector: string;
  kind: ElementKind;
  /** Its text or label, cut to 120 characters. */
  text: string;
  id?: string;
  testId?: string;
  /** In pixels of the screenshot. For text with no background, the box of the text itself. */
  box: Box;
  /** The pieces of the box that show: not clipped, not covered and inside the screenshot. They do not overlap. */
  parts: Box[];
}

/** What the browser knew of a screenshot, in the screenshot's pixels. */
export interface CaptureRecord extends Size {
  /** The viewport's height. */
  screenHeight: number;
  /** In document order. */
  elements: PageElement[];
}

/** A screenshot at one pixel for each CSS pixel, and the elements that show in it. */
export interface Capture extends CaptureRecord, Noted {
  /** After redirects. */
  url: string;
  title: string;
  png: Uint8Array;
}
