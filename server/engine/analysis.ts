import type { Analysis } from '../../common/attention/analysis';
import { noted } from '../../common/base/notes';
import type { Size } from '../../common/geometry/types';
import { AUTO, CATALOG, modelAskedBy, type ModelName } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import type { Picture, Pixels } from '../images/picture';
import { isBlank, rowsOf } from '../images/pixels';
import type { HeadFile } from '../inference/weights/head-file';
import { finish, nothing, smooth } from './finish';
import type { Prediction, Screenful } from './parts/model';
import { isScreenshot } from './parts/selector';
import { loadModel } from './registry';
import { screenHeightOf, tile } from './screens';
import { snapToContent } from './snap';
import { stitch, windowTops } from './stitch';
import { mapSizeOf, workingSizeOf } from './working-size';

/** What the engine lends to the analysis of one picture. */
export interface Workshop extends Pick<Screenful, 'options' | 'head'> {
  ownHead?: HeadFile;
  device: (model: ModelName) => Analysis['device'];
  /** Runs a job when the networks are free. `place` tells this screenful from the picture's others. */
  inTurn: <T>(pixels: Pixels, mapSize: Size, place: string, job: (screenful: Screenful) => Promise<T>) => Promise<T>;
}

type Untimed = Omit<Analysis, 'ms'>;

/** From a picture to its map and hotspots: chooses the model, and goes through a long page a screenful at a time. */
export async function analyzePicture(
  picture: Picture,
  workshop: Workshop,
  onFirstScreen?: (analysis: Untimed) => void,
): Promise<Untimed> {
  const { options, ownHead } = workshop;
  const { width, height, format } = picture;
  const { screenHeight, first, screenshot } = await firstScreenful(picture, workshop);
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

  const predict = async (pixels: Pixels, top: number): Promise<Prediction> =>
    isBlank(pixels)
      ? nothing(mapSize)
      : workshop.inTurn(pixels, mapSize, `${top} ${screenHeight}`, async (screenful) =>
          smooth(await model.predict(screenful), options.blur ?? blur),
        );
  const image = { width, height, screens };
  const zoom = { across: first.width / width, down: first.height / screenHeight };
  function toAnalysis(prediction: Prediction, pixels: Pixels): Untimed {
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
      layers,
      hotspots: model.snaps ? kept.map((spot) => snapToContent(spot, screens[spot.screen], pixels, zoom)) : kept,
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
  return toAnalysis(stitch(windows, pageMapSize), page);
}

/** A tall screenshot may be a page where a photo of its size is not, so the top is decoded as a page's would be. */
async function firstScreenful(picture: Picture, { options, head }: Workshop) {
  const heightAs = (screenshot: boolean) =>
    Math.min(picture.height, options.screenHeight ?? screenHeightOf(picture, screenshot));
  const decode = (height: number) => picture.decode(workingSizeOf({ width: picture.width, height }), { y: 0, height });
  const [asPage, asPhoto] = [heightAs(true), heightAs(false)];
  const pixels = await decode(asPage);
  // What is taller than any screen is a page, even if it opens with a photo.
  const isPage = asPhoto < picture.height;
  const matters = !isPage && (options.model === 'auto' || (options.model !== 'ui' && asPage !== asPhoto));
  const screenshot = !matters || (await isScreenshot({ pixels, head }));
  const screenHeight = screenshot ? asPage : asPhoto;
  return { screenshot, screenHeight, first: screenHeight === asPage ? pixels : await decode(asPhoto) };
}

/** Under `auto`, a user's head for `mlnet` or `sca` asks for that model. */
function chooseModel({ model }: Options, screenshot: boolean, ownHead?: HeadFile): ModelName {
  if (model !== 'auto') return model;
  return modelAskedBy(ownHead?.kind) ?? (screenshot ? AUTO.screenshot : AUTO.photo);
}
