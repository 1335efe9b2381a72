import type { Noted } from '../base/notes';
import type { Size } from '../geometry/types';
import type { PageElement } from './elements';

/** What is captured, and what comes back. */

export const VIEWPORTS = {
  desktop: { width: 1280, height: 720 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
} as const;

export const COLOR_SCHEMES = ['light', 'dark'] as const;

/** Cookies and storage, as Playwright's `context.storageState()` gives them. */
export interface StorageState {
  cookies: object[];
  origins: object[];
}

export interface PageSettings {
  /** `desktop`, `tablet`, `phone`, or a size in CSS pixels such as `1440x900`. */
  viewport: string;
  colorScheme: (typeof COLOR_SCHEMES)[number];
  /** The whole page instead of its first screenful. */
  fullPage: boolean;
  /** A selector that must be visible before the capture. */
  waitFor?: string;
  /** The path of a style sheet to add to the page. */
  css?: string;
  /** Style rules to add to the page, after those of `css`. */
  cssText?: string;
  /** Selectors of elements to take out of the page, such as a cookie banner. */
  hide?: string[];
  /** Selectors of elements to click first, in this order. */
  click?: string[];
  /** What the browser starts with, for a page behind a sign-in: the state itself, or the path of its JSON file. */
  storageState?: string | StorageState;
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
  /** The folders in which the elements' source files are looked for. By default the current one. */
  roots?: string[];
}

/** What the browser knew of a screenshot, in the screenshot's pixels. */
export interface CaptureRecord extends Size {
  /** The viewport's height. */
  screenHeight: number;
  /** The direction in which the page is read. Absent means left to right. */
  direction?: 'ltr' | 'rtl';
  /** In document order. */
  elements: PageElement[];
}

/** A screenshot at one pixel for each CSS pixel, and the elements that show in it. */
export interface Capture extends CaptureRecord, Noted {
  /** After redirects, and without secrets. */
  url: string;
  title: string;
  png: Uint8Array;
}
