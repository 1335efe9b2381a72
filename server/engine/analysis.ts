import type { Analysis } from '../../common/attention/analysis';
import { noted } from '../../common/base/notes';
import type { Grid, Size } from '../../common/geometry/types';
import { AUTO, CATALOG, modelAskedBy, type ModelName } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import type { Picture, Pixels } from '../images/picture';
import { isBlank, rowsOf } from '../images/pixels';
import type { HeadFile } from '../inference/weights/head-file';
import { fadeEdges, withoutEdgeEffects } from './edges';
import { finish, nothing, smooth } from './finish';
import { layOut } from './layout';
import { mirrorGrid, mirrorPixels } from './mirror';
import type { Prediction, Screenful } from './parts/model';
import { loadModel } from './registry';
import { tile } from './screens';
import { snapToContent } from './snap';
import { pagePrior, stitch, windowTops } from './stitch';
import { mapSizeOf } from './working-size';

/** What the engine lends to the analysis of one picture. */
export interface Workshop extends Pick<Screenful, 'options' | 'head'> {
  ownHead?: HeadFile;
  isCapture: boolean;
  device: (model: ModelName) => Analysis['device'];
  /** Runs a job when the networks are free. `place` tells this screenful from the picture's others. */
  inTurn: <T>(pixels: Pixels, mapSize: Size, place: string, job: (screenful: Screenful) => Promise<T>) => Promise<T>;
}

export type Untimed = Omit<Analysis, 'ms'>;

/** From a picture to its map and hotspots: chooses the model, and goes through a long page a screenful at a time. */
export async function analyzePicture(
  picture: Picture,
  workshop: Workshop,
  onFirstScreen?: (analysis: Untimed) => void,
): Promise<Untimed> {
  const { options, ownHead } = workshop;
  const { width, height, format } = picture;
  const { screenHeight, first, screenshot } = await layOut(picture, workshop);
  const name = chooseModel(options, screenshot, ownHead);
  const model = await loadModel(name);
  const { blur, head, seen } = CATALOG[name];
  const mapSize = mapSizeOf({ width, height: screenHeight });
  const screens = tile(height, screenHeight);
  const notes = [...picture.notes];
  if (ownHead && ![options.model, head].includes(ownHead.kind)) {
    const message = `${ownHead.path} is a head for ${ownHead.kind}, so ${name} did not use it.`;
    notes.push({ kind: 'unused-head', message });
  }

  // The model learnt from pages that are read from the left, so it sees a right-to-left page in a mirror.
  const mirrored = options.direction === 'rtl' && name === AUTO.screenshot;
  async function predict(pixels: Pixels, top: number): Promise<Prediction> {
    if (isBlank(pixels)) return nothing(mapSize);
    const place = `${top} ${screenHeight} ${mirrored}`;
    const raw = await workshop.inTurn(mirrored ? mirrorPixels(pixels) : pixels, mapSize, place, (screenful) =>
      model.predict(screenful),
    );
    const prediction = smooth(raw, options.blur ?? blur);
    if (mirrored) return mapPrediction(prediction, mirrorGrid);
    return prediction.layers.prior ? prediction : mapPrediction(prediction, fadeEdges);
  }
  const image = { width, height, screens };
  const zoom = { across: first.width / width, down: first.height / screenHeight };
  function toAnalysis(prediction: Prediction, pixels: Pixels, shown?: Analysis['layers']): Untimed {
    const { map, layers, hotspots } = finish(prediction, image);
    // A neighbour's map reaches into a blank screenful.
    const blank = screens.map((screen) =>
      isBlank(rowsOf(pixels, Math.ceil(screen.y * zoom.down), Math.floor(screen.height * zoom.down))),
    );
    const kept = hotspots.filter(({ screen }) => !blank[screen]);
    return {
      ...image,
      model: name,
      options: { ...options, model: name, blur: options.blur ?? blur, background: picture.background, screenHeight },
      ...(seen && { seenCurve: seen[options.viewing] }),
      device: workshop.device(name),
      map,
      layers: { ...layers, ...shown },
      hotspots: model.snaps
        ? kept.map((spot) => snapToContent(spot, screens[spot.screen], pixels, zoom))
        : layers.prior
          ? kept
          : withoutEdgeEffects(kept, image, pixels, zoom),
      format,
      background: picture.background,
      ...noted(notes),
    };
  }

  const top = await predict(first, 0);
  if (screens.length === 1) return toAnalysis(top, first);

  const rowsFor = (rowsPerScreen: number) => Math.round((rowsPerScreen * height) / screenHeight);
  const pageMapSize = { width: mapSize.width, height: rowsFor(mapSize.height) };
  const windows = [{ ...top, top: 0, height: screenHeight / height }];
  onFirstScreen?.(toAnalysis(stitch(windows, pageMapSize), first));

  const page = await picture.decode({ width: first.width, height: rowsFor(first.height) });
  for (const row of windowTops(page.height, first.height).slice(1)) {
    const prediction = await predict(rowsOf(page, row, first.height), row);
    windows.push({ ...prediction, top: row / page.height, height: first.height / page.height });
  }
  const prior = windows.find(({ layers }) => layers.prior)?.layers.prior;
  return toAnalysis(stitch(windows, pageMapSize), page, prior && { prior: pagePrior(prior, pageMapSize) });
}

/** Under `auto`, a user's head for `mlnet` or `sca` asks for that model. */
function chooseModel({ model }: Options, screenshot: boolean, ownHead?: HeadFile): ModelName {
  if (model !== 'auto') return model;
  return modelAskedBy(ownHead?.kind) ?? (screenshot ? AUTO.screenshot : AUTO.photo);
}

function mapPrediction({ map, layers }: Prediction, change: (grid: Grid) => Grid): Prediction {
  return {
    map: change(map),
    layers: Object.fromEntries(Object.entries(layers).map(([name, grid]) => [name, change(grid)])),
  };
}
