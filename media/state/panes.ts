import { computed } from '@preact/signals';
import type { LayerName } from '../../common/attention/analysis';
import type { Look } from '../../common/attention/paint';
import type { Grid } from '../../common/geometry/types';
import { LAYER_NAMES } from '../base/words';
import { change } from './findings';
import { chosenMode, type Mode } from './preferences';
import { after, before, subject, type Side } from './received';

/** One picture on the stage, with the grid that is painted over it. */
export interface Pane {
  /** The `main` pane has the final map of the image after, and is where regions are edited. */
  id: 'main' | 'before' | 'change' | LayerName;
  caption: string;
  side: Side;
  look: Look;
  grid?: Grid;
}

const LOOKS: Record<Mode, Look> = {
  overlay: 'overlay',
  focus: 'focus',
  map: 'heat',
  layers: 'overlay',
  change: 'overlay',
};

export const modes = computed((): Mode[] => {
  const hasLayers = Object.keys(after.value?.analysis?.layers ?? {}).length > 1;
  const compares = before.value !== undefined;
  return (Object.keys(LOOKS) as Mode[]).filter(
    (mode) => (mode !== 'layers' || hasLayers) && (mode !== 'change' || compares),
  );
});

export const mode = computed(() => {
  const wanted = chosenMode.value ?? (subject.value?.kind === 'comparison' ? 'change' : 'overlay');
  return modes.value.includes(wanted) ? wanted : 'overlay';
});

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

  const earlier = before.value;
  const ofFiles = subject.value?.kind === 'comparison';
  if (!earlier?.width || !(ofFiles || mode.value === 'change')) return [main('')];
  const caption = (when: string, { label }: Side) => (ofFiles ? `${when}: ${label}` : when);
  const pair: Pane[] = [
    { id: 'before', caption: caption('Before', earlier), side: earlier, look, grid: earlier.analysis?.map },
    main(caption('After', side)),
  ];
  if (mode.value !== 'change') return pair;
  return [...pair, { id: 'change', caption: 'Gained and lost', side, look: 'difference', grid: change.value?.map }];
});
