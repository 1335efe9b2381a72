import { loadChecks, problemsOf, runChecks } from '../checks/run';
import type { CaptureParams, CheckParams, CheckResponse, WireCapture } from '../protocol/pages';
import { toBase64 } from '../protocol/wire';
import type { Analyze, Hooks } from '../saliency/types';
import { Camera } from './camera';

/** The daemon's side of pages and checks. It keeps each browser that was asked for warm. */
export class PageService {
  private readonly cameras = new Map<string, Camera>();

  constructor(private readonly analyze: Analyze) {}

  async capture({ browser, ...request }: CaptureParams, { signal }: Hooks = {}): Promise<WireCapture> {
    const { url, title, width, height, screenHeight, elements, notes, png } = await this.camera(browser).capture(
      request,
      { signal },
    );
    return { url, title, width, height, screenHeight, elements, notes, base64: toBase64(png) };
  }

  async check({ path, text, browser }: CheckParams, hooks: Hooks = {}): Promise<CheckResponse> {
    const { config, document, problems } = await loadChecks(path, text);
    if (!config) return { results: [], problems };
    const results = [];
    for await (const { result } of runChecks({ path, config, document }, this.analyze, this.camera(browser), hooks))
      results.push(result);
    return { results, problems: results.flatMap(problemsOf) };
  }

  async dispose(): Promise<void> {
    await Promise.all([...this.cameras.values()].map((camera) => camera.dispose()));
  }

  private camera(program = ''): Camera {
    if (!this.cameras.has(program)) this.cameras.set(program, new Camera(program));
    return this.cameras.get(program)!;
  }
}
