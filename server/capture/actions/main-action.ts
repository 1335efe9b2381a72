import { differenceEuclidean, parse } from 'culori';
import { groupBy } from '../../../common/base/maps';
import type { Control } from './controls';

/**
 * Which control a page most wants pressed. The score rests on markup, wording and order more than on looks, since the
 * audit must still find an action that has been faded, shrunk or pushed down. docs/audit.md lists the cues.
 */

/** A page whose best control scores less has no main action. */
const LEAST_SCORE = 3.5;

const INVITING =
  /\b(get|start|try|sign|log ?in|buy|book|order|subscribe|join|register|create|add|new|download|install|continue|submit|send|save|check ?out|pay|donate|request|contact|apply|upgrade|shop|reserve|generate|reset|verify|confirm|next|publish|post|upload|invite|choose)\b/i;
const DISMISSING =
  /^(cancel|close|back|go back|dismiss|skip|prev|previous|no thanks|not now|delete|remove|clear|reset$|menu|toggle)\b|\b(with|via) (google|github|facebook|apple|microsoft|twitter|x)\b/i;

const ZONES: Record<Control['zone'], number> = {
  dialog: 4,
  content: 0,
  list: -3,
  navigation: -3,
  search: -4,
  footer: -4,
  consent: -12,
};

const distance = differenceEuclidean('oklab');

function isFilled({ fill, backdrop }: Control): boolean {
  const [own, behind] = [parse(fill), parse(backdrop)];
  return Boolean(own && behind && (own.alpha ?? 1) * distance(own, behind) > 0.2);
}

function rankInNames(names: string): number {
  if (/secondary|outline|ghost|tertiary|subtle/i.test(names)) return 0;
  return /(?<!(text|border|ring|link)-)primary|(^|[\s_-])(cta|main|hero)($|[\s_-])|contained/i.test(names) ? 3 : 0;
}

export function scoreOfLabel(label: string): number {
  return DISMISSING.test(label) ? -4 : INVITING.test(label) ? 1.5 : 0;
}

/** Any long page has some button further down. It can be the main one only if it leads on from the page's top. */
function scoreOfDepth({ depth, afterHeading, form }: Control): number {
  const leadsOn = afterHeading === 0 || (afterHeading === 1 && depth < 3) || (form && form.top < 1);
  return depth < 1 || leadsOn ? -Math.min(3, Math.floor(depth)) : -7;
}

function scoreOf(control: Control, repeats: number): number {
  const { label, form, afterHeading } = control;
  const cues = [
    control.isButton ? 1 : 0,
    rankInNames(control.names),
    isFilled(control) ? 2 : 0,
    form ? (form.submits ? 2.5 : 1.5) : 0,
    afterHeading === 0 ? 2.5 : afterHeading === 1 ? 1.5 : 0,
    scoreOfLabel(label),
    ZONES[control.zone],
    control.hasWords ? 0 : -5,
    control.toggles ? -3 : 0,
    repeats > 2 ? -2 : 0,
    scoreOfDepth(control),
  ];
  return cues.reduce((sum, cue) => sum + cue);
}

export interface Choice extends Control {
  score: number;
}

/** Best first. Of equals, the first in the document wins. */
export function rankControls(controls: Control[]): Choice[] {
  // Of the equal buttons on a row of price cards, the one with a colour of its own is meant to lead.
  const lookOf = ({ label, fill }: Control) => `${label} ${fill}`;
  const twins = groupBy(controls, lookOf);
  return controls
    .map((control) => ({ ...control, score: scoreOf(control, twins.get(lookOf(control))!.length) }))
    .sort((a, b) => b.score - a.score);
}

/** A page keeps the action that it had at a wider viewport, where `wider` is that one. */
export function inferAction(ranked: Choice[], wider?: Choice): Choice | undefined {
  if (!wider) return ranked.find(({ score }) => score >= LEAST_SCORE);
  const same = ranked.filter(({ label }) => label === wider.label);
  return (
    same.find(({ index }) => index === wider.index) ??
    same.at(0) ??
    ranked.find(({ score }) => score >= Math.max(LEAST_SCORE, wider.score - 1.5))
  );
}
