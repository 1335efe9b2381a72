import type { Hotspot } from '../../common/attention/analysis';
import type { Grid } from '../../common/geometry/types';
import type { Prediction } from './parts/model';

/** Why these cells of the map draw attention, as parts that sum to 1. */
export function causeOf({ map, layers }: Prediction, cells: number[]): Hotspot['cause'] {
  const total = (valueAt: (cell: number) => number) => cells.reduce((mass, cell) => mass + valueAt(cell), 0);
  const { prior, plain, sas, cas } = layers;
  if (!prior) {
    const [meaning, contrast] = [sas, cas].map((pathway) => total((cell) => pathway?.values[cell] ?? 0));
    return { meaning: meaning / (meaning + contrast), contrast: contrast / (meaning + contrast) };
  }
  const mass = total((cell) => map.values[cell]);
  const partAbove = (...floors: Grid[]) =>
    total((cell) => Math.max(0, map.values[cell] - Math.max(...floors.map(({ values }) => values[cell])))) / mass;
  const added = partAbove(prior);
  if (!plain) return { position: 1 - added, content: added };
  const contrast = partAbove(prior, plain);
  return { position: 1 - added, content: added - contrast, contrast };
}
