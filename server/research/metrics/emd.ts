import { fitLongSide, resize } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import { toDistribution } from './distribution';
import { transportCost, type Pile } from './transport';

/** The MIT benchmark reduces its 1024-pixel images 32 times before it solves for the distance. */
const LONG_SIDE = 32;

/** The earth mover's distance between two maps of one shape, in 32nds of the long side. */
export function emd(a: Grid, b: Grid): number {
  const size = fitLongSide(a, LONG_SIDE);
  const [from, to] = [a, b].map((map) => toDistribution(resize(map, size)).values);
  // Mass that both have in one cell stays there, so only the difference has to move.
  const piles: Pile[] = Array.from(from, (mass, cell) => ({
    x: cell % size.width,
    y: Math.floor(cell / size.width),
    mass: mass - to[cell],
  }));
  return transportCost(
    piles.filter(({ mass }) => mass > 0),
    piles.filter(({ mass }) => mass < 0),
  );
}
