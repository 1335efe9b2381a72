import { DEFAULT_OPACITY } from '../../common/attention/paint';
import type { Options } from '../../common/models/options';
import { persisted, send } from '../base/host';

export type Mode = 'overlay' | 'focus' | 'map' | 'layers' | 'change';

/** Null until the user has chosen. */
export const chosenMode = persisted<Mode | null>('mode', null);
export const opacity = persisted('opacity', DEFAULT_OPACITY);
export const showsMarkers = persisted('markers', true);
export const showsSidebar = persisted('sidebar', true);

/** What was chosen in this view, over the settings. */
export const choices = persisted<Partial<Options>>('choices', {});

export function choose(change: Partial<Options>): void {
  choices.value = { ...choices.value, ...change };
  send({ type: 'choose', choices: choices.value });
}
