import type { Analysis } from '../../common/attention/analysis';
import type { Screen } from '../../common/attention/shares';
import { blur, createGrid, extent, mapGrid, scale, scaleToPeak, stretch } from '../../common/geometry/grid';
import type { Grid, Size } from '../../common/geometry/types';
import { findHotspots } from './hotspots';
import type { Prediction } from './parts/model';

type Layers = Prediction['layers'];

/** Blurs one screenful's prediction, with σ as a share of its long side. */
export function smooth({ map, layers }: Prediction, sigma: number): Prediction {
  const blurred = (grid: Grid) => blur(grid, sigma * Math.max(map.width, map.height));
  const smoothed = blurred(map);
  const parts = mapLayers(layers, (grid) => (grid === map ? smoothed : blurred(grid)));
  if (layers.prior) return { map: smoothed, layers: parts };
  // A trained density has a true zero. The pathways only rank places, so their least noticed place stands for none.
  const { min, max } = extent(smoothed);
  if (max - min <= 1e-6 * max) return nothing(map);
  return { map: aboveFloor(smoothed), layers: mapLayers(parts, aboveFloor) };
}

/** The prediction for a screenful on which nothing stands out. */
export function nothing(size: Size): Prediction {
  return { map: createGrid(size), layers: {} };
}

/** From a smooth prediction over the whole image to what users see. */
export function finish(
  prediction: Prediction,
  image: Size & { screens: Screen[] },
): Pick<Analysis, 'map' | 'layers' | 'hotspots'> {
  const { map } = prediction;
  const peak = extent(map).max;
  if (peak === 0) return { map: createGrid(map, () => 1), layers: {}, hotspots: [] };
  const { prior } = prediction.layers;
  const content = prior && mapGrid(map, (value, i) => Math.max(0, value - prior.values[i]));
  const hotspots = findHotspots({ ...image, map }, prediction.layers);
  // Content stays on the map's scale, so that adding little looks like little.
  const shown = content
    ? { prior: scaleToPeak(prior), content: scale(content, 1 / peak) }
    : mapLayers(prediction.layers, stretch);
  return { map: scaleToPeak(map), layers: shown, hotspots };
}

function aboveFloor(grid: Grid): Grid {
  return scale(grid, 1, -extent(grid).min);
}

function mapLayers(layers: Layers, change: (grid: Grid) => Grid): Layers {
  return Object.fromEntries(Object.entries(layers).map(([name, grid]) => [name, change(grid)]));
}
