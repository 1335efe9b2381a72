import type { Cause, Hotspot, LayerName } from '../../common/attention/analysis';
import type { Measure } from '../../common/attention/regions';
import type { Spot } from '../../common/attention/spots';
import { NO_CLEAR_CHANGE, percent, points, seenBy, times } from '../../common/base/numbers';

/** What the view calls things. */

export const LAYER_NAMES: Record<LayerName, string> = {
  sas: 'Meaning (SAS)',
  cas: 'Contrast (CAS)',
  prior: 'Position (prior)',
  content: 'Content',
};

export const CAUSE_NAMES: Record<Cause, string> = {
  meaning: 'Meaning',
  contrast: 'Colour and contrast',
  position: 'Position',
  content: 'Content',
};

export interface Changed {
  change?: number;
  clear?: boolean;
}

/** Hotspots have letters, since a number beside a picture reads as the order of gaze or as an element's rank. */
export function letterOf({ rank }: Spot): string {
  return String.fromCharCode(64 + rank);
}

export function ordinal(number: number): string {
  return `${number}${['st', 'nd', 'rd'][number - 1] ?? 'th'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Greatest first. */
export function causesOf({ cause }: Hotspot): [Cause, number][] {
  return (Object.entries(cause) as [Cause, number][]).sort(([, a], [, b]) => b - a);
}

/** Such as `Seen by 4 in 10 · 3.6%`. */
export function figuresOf({ seen, share }: Pick<Measure, 'seen' | 'share'>): string {
  return seen === undefined ? `${percent(share)} of attention` : `${capitalised(seenBy(seen))} · ${percent(share)}`;
}

export function describeSpot(spot: Spot): string {
  const causes = causesOf(spot).map(([cause, part]) => `${CAUSE_NAMES[cause].toLowerCase()} ${percent(part, 0)}`);
  const order = `reached ${ordinal(spot.order)}`;
  return [`Hotspot ${letterOf(spot)}`, spot.name, ...attentionOf(spot), order, ...causes].join(', ');
}

export function describeMeasured(name: string, measured: Measure & Changed): string {
  const { density, rank } = measured;
  return [name, ...attentionOf(measured), `${times(density)} its area`, `rank ${rank}`, ...changeOf(measured)].join(', ');
}

/** Empty where there is nothing before to compare with. */
export function changeOf({ change, clear }: Changed): string[] {
  return change === undefined ? [] : [clear ? `${points(change)} points` : NO_CLEAR_CHANGE];
}

function attentionOf({ seen, share }: Pick<Measure, 'seen' | 'share'>): string[] {
  return [...(seen === undefined ? [] : [seenBy(seen)]), `${percent(share)} of attention`];
}
