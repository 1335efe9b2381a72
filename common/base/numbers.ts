/** How every interface writes numbers. */

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** A change of share, in percentage points. */
export function points(change: number): string {
  const size = Math.abs(100 * change).toFixed(1);
  return `${size === '0.0' ? '±' : change > 0 ? '+' : '−'}${size}`;
}

export function times(factor: number): string {
  return `${factor.toFixed(1)}×`;
}

/** Such as `4 in 10`. Tenths are as fine as the estimate is. */
export function inTen(seen: number): string {
  const tenths = Math.round(10 * seen);
  return tenths === 0 ? 'under 1 in 10' : tenths === 10 ? 'nearly all' : `${tenths} in 10`;
}

export function seenBy(seen: number): string {
  return `seen by ${inTen(seen)}`;
}

export const NO_CLEAR_CHANGE = 'no clear change';
