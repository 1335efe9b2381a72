import type { ChangeKind } from '../../../common/advice/suggestions';

const MOST = 3;

interface Candidate {
  changes: readonly { kind: ChangeKind; words: string }[];
  element: { share: number };
}

export const kindsOf = ({ changes }: Pick<Candidate, 'changes'>) => [...new Set(changes.map(({ kind }) => kind))];

const wordsOf = ({ changes }: Candidate) => changes.map(({ words }) => words).join();

/** The best candidate, and the best of those that take another approach, by share. */
export function choose<T extends Candidate>(candidates: readonly T[]): T[] {
  const byShare = (a: T, b: T) => b.element.share - a.element.share;
  const lacking = (a: T, b: T) => kindsOf(a).filter((kind) => !kindsOf(b).includes(kind)).length;
  const chosen: T[] = [];
  // First those that differ in two kinds of change. One more or less is a variation, which only fills a free place,
  // and the same kinds in another colour come last.
  for (const least of [2, 1, 0]) {
    for (const candidate of candidates.toSorted(byShare)) {
      const isDistinct = chosen.every(
        (other) =>
          wordsOf(other) !== wordsOf(candidate) && lacking(candidate, other) + lacking(other, candidate) >= least,
      );
      if (isDistinct && chosen.length < MOST) chosen.push(candidate);
    }
  }
  return chosen.sort(byShare);
}
