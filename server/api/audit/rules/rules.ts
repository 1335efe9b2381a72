import type { Rule } from '../../../../common/advice/audit';
import { faintAction, faintHeading, plainAction, smallAction, unseenAction } from './looks';
import { belowTheFold, coveredAction, missingAction } from './place';
import { competingButtons, loudDecoration } from './rivals';
import type { Fault, Scene } from './scene';

const JUDGES: Record<Rule, (scene: Scene) => Fault | undefined> = {
  'covered-action': coveredAction,
  'missing-action': missingAction,
  'below-the-fold': belowTheFold,
  'faint-action': faintAction,
  'small-action': smallAction,
  'plain-action': plainAction,
  'loud-decoration': loudDecoration,
  'competing-buttons': competingButtons,
  'unseen-action': unseenAction,
  'faint-heading': faintHeading,
};

/** A rule is left out where one of these has fired, since it would only repeat or misread that finding. */
const EXPLAINED_BY: Partial<Record<Rule, Rule[]>> = {
  'faint-action': ['covered-action'],
  'small-action': ['covered-action'],
  'plain-action': ['covered-action', 'faint-action'],
  'loud-decoration': ['covered-action'],
  'competing-buttons': ['covered-action'],
  'unseen-action': [
    'covered-action',
    'faint-action',
    'small-action',
    'plain-action',
    'loud-decoration',
    'competing-buttons',
  ],
};

export function judge(scene: Scene): (Fault & { rule: Rule })[] {
  const faults: (Fault & { rule: Rule })[] = [];
  for (const rule of Object.keys(JUDGES) as Rule[]) {
    if (faults.some((fault) => EXPLAINED_BY[rule]?.includes(fault.rule))) continue;
    const fault = JUDGES[rule](scene);
    if (fault) faults.push({ rule, ...fault });
  }
  return faults;
}
