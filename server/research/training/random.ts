import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Random {
  /** Uniform from 0 up to 1. */
  next(): number;
  shuffled<T>(items: readonly T[]): T[];
}

/** A stream for each list of whole numbers, such as a seed and an epoch, so that a resumed run draws the same. */
export function seeded(...seeds: number[]): Random {
  const generator = mersenne(seeds.reduce((mixed, seed) => (Math.imul(mixed, 1_000_003) + seed) | 0, 1));
  const next = () => uniformFloat64(generator);
  return {
    next,
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: next() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
