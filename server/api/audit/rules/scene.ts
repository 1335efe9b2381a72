import type { Finding, Item } from '../../../../common/advice/audit';
import type { Analysis } from '../../../../common/attention/analysis';
import type { RankedElement } from '../../../../common/attention/elements';
import { percent, seenBy } from '../../../../common/base/numbers';
import type { Box } from '../../../../common/geometry/types';
import type { Shape } from '../../../capture/actions/shapes';
import type { Choice } from '../../../capture/actions/main-action';
import type { Screenshot } from './paint';

export interface Action extends Item {
  /** The pieces of it that show in the screenshot. */
  parts: Box[];
  named: boolean;
  /** What the browser knew of it. An image has no such facts. */
  control?: Choice;
}

/** All that the rules know of an image, or of a page at one viewport. They judge its first screenful. */
export interface Scene {
  analysis: Analysis;
  screenshot: Screenshot;
  /** Those on the first screenful, strongest first. */
  elements: RankedElement[];
  shapes: Shape[];
  action?: Action;
  /** The main action of a wider viewport, if it was on the first screenful there. */
  wider?: Action;
}

/** An inferred action with this score is taken to be meant as the main one. */
const SURE = 4.5;

export type Fault = Pick<Finding, 'title' | 'message' | 'advice' | 'culprits' | 'action'>;

export function itemOf({ kind, text, selector, box, share, seen, source, usedAt }: Item): Item {
  return { kind, text, selector, box, share, seen, source, usedAt };
}

export function isAboveFold({ screens }: Analysis, { y, height }: Box): boolean {
  return y + height / 2 < screens[0].height;
}

/** The main action, if people can see it without scrolling. */
export function shownAction({ analysis, action }: Scene): Action | undefined {
  return action?.parts.length && isAboveFold(analysis, action.box) ? action : undefined;
}

export function isSure({ named, control }: Action): boolean {
  return named || !control || control.score >= SURE;
}

export function quoted({ text, kind }: Item): string {
  const letters = [...text];
  return text ? `“${letters.length > 40 ? `${letters.slice(0, 39).join('')}…` : text}”` : `The ${kind}`;
}

/** Such as `is seen by 3 in 10 and draws 2.9% of attention`. */
export function attentionOn({ seen, share }: Item): string {
  const draws = `draws ${percent(share)} of attention`;
  return seen === undefined ? draws : `is ${seenBy(seen)} and ${draws}`;
}
