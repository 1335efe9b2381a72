/** How far a share moves when nothing that matters has changed, as when a page shifts by a few pixels. */
const NOISE = { relative: 0.08, least: 0.002 };

/** The greatest change of this share that noise alone explains. */
export function noiseOf(share: number): number {
  return Math.max(NOISE.least, NOISE.relative * share);
}

export function isClearChange(before: number, after: number): boolean {
  return Math.abs(after - before) > noiseOf(Math.max(before, after));
}
