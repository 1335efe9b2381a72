import type { Fusion, ModelChoice, SasWeights, Viewing } from '../server/saliency/choices';
import type { Measure, Region } from '../server/saliency/regions';
import type { Cause, Hotspot, LayerName } from '../server/saliency/types';

/** What the view calls things, and how it writes numbers. */

export const MODEL_NAMES: Record<ModelChoice, [name: string, about: string]> = {
  auto: ['Auto', 'UI for screenshots, SCAFI for photos'],
  ui: ['UI', 'trained on pages and apps'],
  scafi: ['SCAFI', 'meaning fused with contrast'],
  sas: ['SAS', 'meaning alone'],
  cas: ['CAS', 'contrast alone'],
  sca: ['SCA', 'SAS-N fused with contrast'],
  sasn: ['SAS-N', 'an end-to-end network'],
  mlnet: ['ML-Net', 'three depths and a learned prior'],
};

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

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** A change of share, in percentage points. */
export function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return `${size === '0.0' ? '±' : change > 0 ? '+' : '−'}${size}`;
}

/** Greatest first. */
export function causesOf({ cause }: Hotspot): [Cause, number][] {
  return (Object.entries(cause) as [Cause, number][]).sort(([, a], [, b]) => b - a);
}

export function describeHotspot(hotspot: Hotspot & { rank: number }): string {
  const { rank, x, y, share } = hotspot;
  const causes = causesOf(hotspot).map(([cause, part]) => `${cause} ${percent(part, 0)}`);
  return [`Hotspot ${rank}`, `${percent(share)} of attention`, `at ${x}, ${y}`, ...causes].join(', ');
}

export function times(factor: number): string {
  return `${factor.toFixed(1)}×`;
}

export function describeRegion({ name, rank, share, density }: Region & Measure): string {
  return `${name}, rank ${rank}, ${percent(share)} of attention, ${times(density)} its area`;
}
