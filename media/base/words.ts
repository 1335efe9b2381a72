import type { Cause, Hotspot, LayerName } from '../../common/attention/analysis';
import type { Measure, Region } from '../../common/attention/regions';
import { percent, times } from '../../common/base/numbers';
import type { Viewing } from '../../common/models/catalog';
import type { Fusion, SasWeights } from '../../common/models/options';

/** What the view calls things. */

export const VIEWING_NAMES: Record<Viewing, string> = { whole: 'Whole view', glance: 'First glance' };

export const FUSION_NAMES: Record<Fusion, string> = {
  maxima: 'Maxima normalization',
  average: 'Average',
  maximum: 'Maximum',
};

export const SAS_WEIGHT_NAMES: Record<SasWeights, string> = {
  w1: 'w1: edges',
  w2: 'w2',
  w3: 'w3: textures',
  w4: 'w4',
  w5: 'w5: objects',
  w_all: 'w_all: every block',
};

export const LAYER_NAMES: Record<LayerName, string> = {
  sas: 'Meaning (SAS)',
  cas: 'Contrast (CAS)',
  prior: 'Position (prior)',
  content: 'Content',
};

export const CAUSE_NAMES: Record<Cause, string> = {
  meaning: LAYER_NAMES.sas,
  contrast: LAYER_NAMES.cas,
  position: LAYER_NAMES.prior,
  content: LAYER_NAMES.content,
};

/** Greatest first. */
export function causesOf({ cause }: Hotspot): [Cause, number][] {
  return (Object.entries(cause) as [Cause, number][]).sort(([, a], [, b]) => b - a);
}

export function describeHotspot(hotspot: Hotspot & { rank: number }): string {
  const { rank, x, y, share } = hotspot;
  const causes = causesOf(hotspot).map(([cause, part]) => `${cause} ${percent(part, 0)}`);
  return [`Hotspot ${rank}`, `${percent(share)} of attention`, `at ${x}, ${y}`, ...causes].join(', ');
}

export function describeRegion({ name, rank, share, density }: Region & Measure): string {
  return `${name}, rank ${rank}, ${percent(share)} of attention, ${times(density)} its area`;
}
