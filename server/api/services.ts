import type { EngineSettings } from '../../common/models/options';
import type { Camera } from '../capture/camera';
import { Engine } from '../engine/engine';

/** What stays warm between the calls of one host: the engine, and each browser that was asked for. */
export class Services {
  private readonly cameras = new Map<string, Promise<Camera>>();

  /** With `mayRead`, a capture reads only the local files that it accepts. */
  constructor(
    readonly engine: Engine,
    readonly mayRead?: (path: string) => Promise<boolean>,
  ) {}

  /** `program` is the browser's path. The capture code is loaded only for those who use it. */
  camera(program = ''): Promise<Camera> {
    if (!this.cameras.has(program)) {
      this.cameras.set(
        program,
        import('../capture/camera').then(({ Camera }) => new Camera(program)),
      );
    }
    return this.cameras.get(program)!;
  }

  /** Runs a task with the same engine and with browsers of its own, which are closed when it ends. */
  withOwnBrowsers<T>(task: (services: Services) => Promise<T>): Promise<T> {
    const own = new Services(this.engine, this.mayRead);
    return task(own).finally(() => own.closeBrowsers());
  }

  async closeBrowsers(): Promise<void> {
    const cameras = [...this.cameras.values()];
    this.cameras.clear();
    await Promise.all(cameras.map(async (camera) => (await camera).dispose()));
  }

  async dispose(): Promise<void> {
    await Promise.all([this.closeBrowsers(), this.engine.dispose()]);
  }
}

export function createServices(settings: EngineSettings, log?: (line: string) => void): Services {
  return new Services(new Engine(settings, log));
}
