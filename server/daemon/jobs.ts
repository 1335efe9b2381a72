import { readImage } from '../images/picture';
import { render, renderPicture } from '../images/render';
import type { AnalyzeParams, RenderParams } from '../protocol/messages';
import { decodeSource, encodeAnalysis, toBase64 } from '../protocol/wire';
import type { Engine } from '../saliency/engine';
import type { Hooks } from '../saliency/types';

/** What the worker does for each request. Results are in their JSON form, so that the daemon only passes them on. */
export const jobs = {
  async analyze({ source, options }: AnalyzeParams, engine: Engine, hooks: Hooks) {
    return encodeAnalysis(await engine.analyze(decodeSource(source), options, hooks));
  },

  async render({ source, options, rendering, opacity }: RenderParams, engine: Engine, { signal, onProgress }: Hooks) {
    // Read once, so that the map and the picture under it are of the same version of the file.
    const image = await readImage(decodeSource(source));
    if (rendering === 'picture') return toBase64(await renderPicture(image, options?.background));
    const analysis = await engine.analyze(image, options, { signal, onProgress });
    return toBase64(await render(image, analysis, rendering, opacity));
  },
};
