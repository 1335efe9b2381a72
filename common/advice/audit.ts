import type { Hotspot } from '../attention/analysis';
import type { Measure } from '../attention/regions';
import type { Noted } from '../base/notes';
import type { Box, Size } from '../geometry/types';
import type { ModelName } from '../models/catalog';
import type { ElementKind, Origin } from '../pages/elements';
import type { PageRequest } from '../pages/types';

/** What an audit is asked, and what it finds. docs/audit.md describes each rule. */

export const AUDIT_REPORT = 'saliency-audit.html';
export const AUDIT_DEFAULTS = { viewports: ['desktop', 'phone'], limit: 50 };

export interface AuditRequest extends Omit<PageRequest, 'page' | 'viewport'> {
  /** Pages, images, folders, sitemaps and Storybooks. */
  inputs: string[];
  /** Each page is captured at each of these. */
  viewports?: string[];
  /** The main action: a selector, a button's label, or the name of an image's saved region. By default it is inferred. */
  action?: string;
  /** The most pages or images to take from one folder, sitemap or Storybook. */
  limit?: number;
  /** A folder for the report. Without it, nothing is written. */
  out?: string;
}

export const SEVERITIES = ['high', 'medium', 'low'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Worst first. */
export const RULES = {
  'covered-action': 'high',
  'missing-action': 'high',
  'below-the-fold': 'high',
  'faint-action': 'high',
  'small-action': 'high',
  'plain-action': 'medium',
  'loud-decoration': 'medium',
  'competing-buttons': 'medium',
  'unseen-action': 'medium',
  'faint-heading': 'low',
} as const satisfies Record<string, Severity>;

export type Rule = keyof typeof RULES;

/** An element, a saved region, or a patch of colour that belongs to no listed element. */
export interface Item extends Origin, Pick<Measure, 'share' | 'seen'> {
  kind: ElementKind | 'region' | 'shape';
  text: string;
  selector?: string;
  box: Box;
}

export interface Finding extends Origin {
  rule: Rule;
  severity: Severity;
  /** The name of the page or image. */
  page: string;
  /** Where it was found. The words and items are those of the first. Empty for an image. */
  viewports: string[];
  title: string;
  /** What was measured. */
  message: string;
  /** What to try. */
  advice: string;
  /** What is at fault. */
  culprits: Item[];
  /** The main action, where it is not itself at fault. */
  action?: Item;
}

/** An image, or a page at one viewport. */
export interface AuditedView extends Size, Noted {
  viewport?: string;
  model: ModelName;
  /** `named` tells whether the user chose it. */
  action?: Item & { named: boolean; onFirstScreen: boolean };
  hotspots: Hotspot[];
  /** The strongest of each screenful and the main action, from the top screenful down. */
  elements: (Item & { screen: number; isAction: boolean })[];
}

export interface AuditedPage {
  /** Its address without secrets, its path, or a story's name. */
  name: string;
  title?: string;
  /** Why it could not be audited, or not at every viewport. */
  error?: string;
  views: AuditedView[];
}

export interface Audit {
  /** Worst first. */
  findings: Finding[];
  /** In the order of the inputs. */
  pages: AuditedPage[];
  /** Sentences about the inputs, such as that a sitemap lists more pages than the limit. */
  notes: string[];
  /** The path of the report, if one was written. */
  report?: string;
}

/** An image with no record of a capture and no main action among its regions. No rule applies to it. */
export function isPlainImage({ viewport, action, elements }: AuditedView): boolean {
  return !viewport && !action && elements.every(({ kind }) => kind === 'region');
}

export function count(number: number, noun: string): string {
  return `${number || 'no'} ${noun}${number === 1 ? '' : 's'}`;
}

/** Such as `3 findings on 12 pages. 1 more could not be audited.` */
export function summarizeAudit({ findings, pages }: Audit): string {
  const audited = pages.filter(({ views }) => views.length);
  const noun = audited.every(({ views }) => !views[0].viewport) ? 'image' : 'page';
  const failed = pages.filter(({ error }) => error).length;
  if (!audited.length) return 'Nothing could be audited.';
  const found = `${count(findings.length, 'finding')} on ${count(audited.length, noun)}.`.replace(/^no/, 'No');
  return failed ? `${found} ${count(failed, 'input')} failed.` : found;
}
