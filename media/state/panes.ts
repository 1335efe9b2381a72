import { computed, signal } from '@preact/signals';
import type { LayerName } from '../../common/attention/analysis';
import type { Look } from '../../common/attention/paint';
import type { Grid } from '../../common/geometry/types';
import { LAYER_NAMES } from '../base/words';
import { change } from './findings';
import { changeLook, chosenMode, opacity, type Mode } from './preferences';
import { after, before, pinned, previewed, subject, type Side } from './received';

/** One picture on the stage, with the grid that is painted over it. */
export interface Pane {
  /** The `main` pane has the final map of the image after, and is where regions are edited. */
  id: 'main' | 'before' | LayerName;
  caption: string;
  side: Side;
  look: Look;
  grid?: Grid;
  /** What shows to the left of the slider, in Change. */
  earlier?: Pane;
}

const LOOKS: Record<Mode, Look> = {
  overlay: 'overlay',
  focus: 'focus',
  path: 'focus',
  map: 'heat',
  layers: 'overlay',
  change: 'overlay',
};

/** The path is drawn over a veil that is thin enough to read through. */
const PATH_VEIL = 0.25;

export const modes = computed((): Mode[] => {
  const hasLayers = Object.keys(after.value?.analysis?.layers ?? {}).length > 1;
  const compares = before.value !== undefined;
  return (Object.keys(LOOKS) as Mode[]).filter(
    (mode) => (mode !== 'layers' || hasLayers) && (mode !== 'change' || compares),
  );
});

/** A preview opens in Change, and the view returns to the user's own mode when it ends. */
const modeOfPreview = signal<Mode>('change');

export const mode = computed(() => {
  const own = chosenMode.value ?? (subject.value?.kind === 'comparison' ? 'change' : 'overlay');
  const wanted = previewed.value ? modeOfPreview.value : own;
  return modes.value.includes(wanted) ? wanted : 'overlay';
});

export function chooseMode(next: Mode): void {
  (previewed.value ? modeOfPreview : chosenMode).value = next;
}

export function hasOpacity({ look }: Pane): boolean {
  return look === 'overlay' || look === 'change';
}

export function opacityOf(pane: Pane): number {
  return hasOpacity(pane) ? opacity.value : mode.value === 'path' ? PATH_VEIL : 1;
}

export const panes = computed((): Pane[] => {
  const side = after.value;
  if (!side?.width) return [];
  const look = LOOKS[mode.value];
  const main = (caption: string): Pane => ({ id: 'main', caption, side, look, grid: side.analysis?.map });

  if (mode.value === 'layers') {
    const layers = side.analysis?.layers ?? {};
    const names = (Object.keys(LAYER_NAMES) as LayerName[]).filter((name) => layers[name]);
    const parts = names.map((id) => ({ id, caption: LAYER_NAMES[id], side, look, grid: layers[id] }));
    return [...parts, main(layers.prior ? 'Together' : 'Fused')];
  }

  const old = before.value;
  if (!old?.width || !(subject.value?.kind === 'comparison' || mode.value === 'change')) return [main('')];
  const [first, second] = captionsOf(old, side);
  const earlier: Pane = { id: 'before', caption: first, side: old, look, grid: old.analysis?.map };
  if (mode.value !== 'change') return [earlier, main(second)];
  if (changeLook.value === 'overlay') return [{ ...main(second), earlier }];
  // The map of gains and losses has the shape of the image after.
  const tint = { look: 'change', grid: change.value?.map } as const;
  return [{ ...main(second), ...tint, earlier: { ...earlier, ...tint } }];
});

/** The panes, with the one that lies to the left of the slider. */
export const everyPane = computed(() => panes.value.flatMap((pane) => (pane.earlier ? [pane.earlier, pane] : pane)));

function captionsOf(old: Side, side: Side): [before: string, after: string] {
  if (previewed.value) return ['As it is', 'With the suggestion'];
  if (subject.value?.kind === 'comparison') return [`Before: ${old.label}`, `After: ${side.label}`];
  return [pinned.value ? 'Before (pinned)' : 'Before', 'After'];
}
