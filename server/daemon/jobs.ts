import { readImage } from '../images/picture';
import { render, renderPicture } from '../images/render';
import type { PageService } from '../pages/service';
import type { AnalyzeParams, RenderParams } from '../protocol/messages';
import type { CaptureParams, CheckParams } from '../protocol/pages';
import { decodeSource, encodeAnalysis, toBase64 } from '../protocol/wire';
import type { Engine } from '../saliency/engine';
import type { Hooks } from '../saliency/types';

/** What the worker keeps warm. The pages' part is loaded only for those who use it. */
export class Tools {
  private service?: Promise<PageService>;

  constructor(readonly engine: Engine) {}

  pages(): Promise<PageService> {
    return (this.service ??= import('../pages/service').then(
      ({ PageService }) => new PageService(this.engine.analyze),
    ));
  }
}

/** What the worker does for each request. Results are in their JSON form, so that the daemon only passes them on. */
export const jobs = {
  async analyze({ source, options }: AnalyzeParams, { engine }: Tools, hooks: Hooks) {
    return encodeAnalysis(await engine.analyze(decodeSource(source), options, hooks));
  },

  async render(
    { source, options, rendering, opacity }: RenderParams,
    { engine }: Tools,
    { signal, onProgress }: Hooks,
  ) {
    // Read once, so that the map and the picture under it are of the same version of the file.
    const image = await readImage(decodeSource(source));
    if (rendering === 'picture') return toBase64(await renderPicture(image, options?.background));
    const analysis = await engine.analyze(image, options, { signal, onProgress });
    return toBase64(await render(image, analysis, rendering, opacity));
  },

  capture: async (params: CaptureParams, tools: Tools, hooks: Hooks) => (await tools.pages()).capture(params, hooks),

  check: async (params: CheckParams, tools: Tools, { signal, onProgress }: Hooks) =>
    (await tools.pages()).check(params, { signal, onProgress }),
};
