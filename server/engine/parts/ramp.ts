/** From 0 at `from` to 1 at `to`. A sharp limit would let a tiny change turn the whole map over. */
export function ramp(value: number, from: number, to: number): number {
  return Math.min(Math.max((value - from) / (to - from), 0), 1);
}
