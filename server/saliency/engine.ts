import { LRUCache } from 'lru-cache';
import { openPicture, readImage, type Pixels } from '../images/picture';
import { Backend } from '../runtimes/backend';
import { fingerprint, type HeadFile } from '../training/head-file';
import { analyzePicture, type Workshop } from './analysis';
import type { EngineSettings, Options } from './choices';
import { Heads } from './heads';
import { REGISTRY } from './models';
import type { Scene } from './models/model';
import { optionsSchema, validate } from './options';
import type { Analysis, Analyze, Grid, Hooks } from './types';
import { mapSizeOf, workingSizeOf } from './working-size';

const MEBIBYTE = 2 ** 20;

/** What every interface calls. It keeps networks warm and remembers recent results. */
export class Engine {
  private readonly compute: Backend;
  private readonly heads = new Heads();
  private readonly results = new LRUCache<string, Analysis>({
    max: 64,
    maxSize: 16 * MEBIBYTE,
    sizeCalculation: ({ map, layers }) => map.values.byteLength * (1 + Object.keys(layers).length),
  });
  private readonly pathways = new LRUCache<string, Grid[]>({
    maxSize: 4 * MEBIBYTE,
    sizeCalculation: (grids) => grids.reduce((bytes, { values }) => bytes + values.byteLength, 0),
  });
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(settings: EngineSettings, log: (line: string) => void = () => undefined) {
    this.compute = new Backend(settings, log);
  }

  /** Such as `ONNX Runtime on the CPU, int8`, once a network has run. */
  get backend(): string | undefined {
    return this.compute.description;
  }

  get cachedResults(): number {
    return this.results.size;
  }

  /** May be called again before it finishes: images are decoded at once, and take turns on the networks. */
  readonly analyze: Analyze = async (source, given = {}, hooks = {}) => {
    const options = validate(optionsSchema, given, 'Bad option');
    hooks.signal?.throwIfAborted();
    const head = options.head ? await this.heads.own(options.head) : undefined;
    const clock = { start: performance.now() };
    const file = await readImage(source);
    const content = [fingerprint(file.bytes), options.background, head?.id].join();
    const key = content + JSON.stringify(options);

    const known = this.results.get(key);
    const timed = (analysis: Omit<Analysis, 'ms'>) => ({ ...analysis, ms: performance.now() - clock.start });
    if (known) return timed(structuredClone(known));

    const { onFirstScreen } = hooks;
    const picture = await openPicture(file, options.background);
    const workshop = this.workshop(options, hooks, clock, content, head);
    const analysis = timed(
      await analyzePicture(picture, workshop, onFirstScreen && ((first) => onFirstScreen(timed(first)))),
    );
    this.results.set(key, structuredClone(analysis));
    return analysis;
  };

  /** Fetches and loads what these options need, and runs it once. */
  async warm(given: Partial<Options> = {}, hooks: Hooks = {}): Promise<void> {
    const options = validate(optionsSchema, given, 'Bad option');
    const head = options.head ? await this.heads.own(options.head) : undefined;
    const screen = { width: 1920, height: 1080 };
    const size = workingSizeOf(screen);
    const pixels: Pixels = { ...size, data: new Uint8Array(size.width * size.height * 3).map((_, i) => i ** 1.5) };
    const { inTurn } = this.workshop(options, hooks, { start: 0 }, '', head);
    await inTurn(pixels, mapSizeOf(screen), '', async (scene) => {
      const model = REGISTRY[options.model === 'auto' ? 'ui' : options.model];
      await model.predict({ ...scene, once: (_, compute) => compute() });
    });
  }

  async dispose(): Promise<void> {
    await this.lastTurn;
    await this.compute.dispose();
  }

  /** `clock.start` moves on by the time spent waiting for a turn or loading, so that it times this image alone. */
  private workshop(
    options: Options,
    hooks: Hooks,
    clock: { start: number },
    content: string,
    own?: HeadFile,
  ): Workshop {
    const { compute: backend, pathways } = this;
    const head: Scene['head'] = async (spec) => {
      const start = performance.now();
      return this.heads.of(spec, own).finally(() => (clock.start += performance.now() - start));
    };
    return {
      options,
      head,
      ownHead: own,
      device: (model) => (model === 'cas' ? backend.smallDevice : backend.device),
      inTurn: (pixels, mapSize, place, job) => {
        const queued = performance.now();
        const turn = this.lastTurn.then(async () => {
          hooks.signal?.throwIfAborted();
          clock.start += performance.now() - queued - backend.loadingMs;
          const result = await job({
            pixels,
            mapSize,
            options,
            head,
            runSmall: backend.runSmall,
            runDeep: (network, inputs) => backend.runDeep(network, inputs, hooks),
            async once(name, compute) {
              const key = [content, place, name].join();
              const grids = pathways.get(key) ?? (await compute());
              pathways.set(key, grids);
              return grids;
            },
          });
          clock.start += backend.loadingMs;
          return result;
        });
        this.lastTurn = turn.catch(() => undefined);
        return turn;
      },
    };
  }
}
