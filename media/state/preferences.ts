import { computed, signal } from '@preact/signals';
import { DEFAULT_OPACITY } from '../../common/attention/paint';
import type { Choices } from '../../common/protocol/view';
import { persisted, send } from '../base/host';
import type { Listing } from '../logic/element-list';

export type Mode = 'overlay' | 'focus' | 'path' | 'map' | 'layers' | 'change';

/** Null until the user has chosen. */
export const chosenMode = persisted<Mode | null>('mode', null);
export const opacity = persisted('opacity', DEFAULT_OPACITY);
export const showsPins = persisted('markers', true);
/** What lies over the two pictures of Change. */
export const changeLook = persisted<'overlay' | 'change'>('changeLook', 'overlay');
export const listing = persisted<Listing>('listing', { sort: 'share', actionsOnly: false });

/** In an editor this small, the details would leave no room for the picture. */
const cramped = matchMedia('(width < 600px) and (height < 480px)');
const isCramped = signal(cramped.matches);
cramped.addEventListener('change', ({ matches }) => (isCramped.value = matches));

/** Null until the user has chosen. */
export const wantsDetails = persisted<boolean | null>('details', null);
export const showsDetails = computed(() => wantsDetails.value ?? !isCramped.value);

/** What was chosen in this view, over the settings. */
export const choices = persisted<Choices>('choices', {});

export function choose(change: Choices): void {
  choices.value = { ...choices.value, ...change };
  send({ type: 'choose', choices: choices.value });
}
