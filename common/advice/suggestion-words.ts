import { percent, points, seenBy, times } from '../base/numbers';
import type { Payer, Standing, Suggestion } from './suggestions';

/** How every interface words a suggestion. */

type Measured = Pick<Standing, 'share' | 'seen'>;

/** Such as `3.1% of attention, seen by 4 in 10`. */
export function standingWords({ share, seen }: Measured): string {
  return `${percent(share)} of attention${seen === undefined ? '' : `, ${seenBy(seen)}`}`;
}

/** Such as `3.1% of attention, seen by 4 in 10 (+2.0 points, 2.8×)`. */
export function gainWords(before: Measured, after: Measured): string {
  const factor = before.share ? `, ${times(after.share / before.share)}` : '';
  return `${standingWords(after)} (${points(after.share - before.share)} points${factor})`;
}

/** An element by its first words, or else by its selector. */
export function elementWords({ text, selector }: Pick<Payer, 'text' | 'selector'>): string {
  const letters = [...text];
  return text ? `“${letters.length > 40 ? `${letters.slice(0, 39).join('')}…` : text}”` : selector;
}

export function payerWords({ payers }: Pick<Suggestion, 'payers'>): string {
  if (!payers.length) return 'No one element loses clearly.';
  return `Paid for by ${payers.map((payer) => `${elementWords(payer)} (${points(payer.change)})`).join(', ')}.`;
}
