import { LRUCache } from 'lru-cache';
import type { Analysis, Analyze, Hooks } from '../../common/attention/analysis';
import { blame } from '../../common/base/errors';
import { noted, notesOf, type Note } from '../../common/base/notes';
import { validate } from '../../common/base/validate';
import type { Grid, Size } from '../../common/geometry/types';
import { AUTO } from '../../common/models/catalog';
import type { EngineSettings, Options } from '../../common/models/options';
import { optionsSchema } from '../../common/models/schemas';
import { fingerprint } from '../base/fingerprint';
import { Stopwatch } from '../base/stopwatch';
import { openPicture, readImage, type Pixels } from '../images/picture';
import { Backend } from '../inference/runtimes/backend';
import { Heads } from '../inference/weights/heads';
import { analyzePicture, type Workshop } from './analysis';
import type { Screenful } from './parts/model';
import { loadModel } from './registry';
import { Turns } from './turns';
import { aroundWindow } from './window-shot';
import { mapSizeOf } from './working-size';

const MEBIBYTE = 2 ** 20;

/** One call of the engine. */
interface Call extends Pick<Workshop, 'options' | 'head' | 'ownHead'> {
  hooks: Hooks;
  watch: Stopwatch;
}

/** Turns an image into its analysis. It keeps networks warm and remembers recent results. */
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
  private readonly turns = new Turns();

  constructor(
    readonly settings: EngineSettings,
    log: (line: string) => void = () => undefined,
  ) {
    this.compute = new Backend(settings, log);
  }

  /** Such as `ONNX Runtime on the CPU, int8`, once a network has run. */
  get backend(): string | undefined {
    return this.compute.description;
  }

  get hasWeights(): boolean {
    return this.compute.hasWeights;
  }

  get cachedResults(): number {
    return this.results.size;
  }

  /** May be called again before it finishes: images are decoded at once, and take turns on the networks. */
  readonly analyze: Analyze = async (source, given = {}, hooks = {}) => {
    const call = await this.begin(given, hooks);
    const { options, ownHead, watch } = call;
    const file = await readImage(source);
    const content = [fingerprint(file.bytes), Boolean(file.record), options.background, ownHead?.id].join();
    const key = content + JSON.stringify(options);

    const known = this.results.get(key);
    const timed = (analysis: Omit<Analysis, 'ms'>) => ({ ...analysis, ms: watch.ms });
    if (known) return timed(structuredClone(known));

    const workshop: Workshop = {
      options,
      ownHead,
      isCapture: Boolean(file.record),
      head: call.head,
      device: (model) => (model === 'cas' ? this.compute.smallDevice : this.compute.device),
      inTurn: (pixels, mapSize, place, task) =>
        this.inTurn(call, { pixels, mapSize, once: this.memory(`${content} ${place}`) }, task),
    };
    const { onFirstScreen } = hooks;
    const picture = await openPicture(file, options.background);
    const window = await picture.window();
    const untimed = window
      ? aroundWindow(await analyzePicture(window.picture, asOneScreenful(workshop, window.box)), window.box, picture)
      : await analyzePicture(picture, workshop, onFirstScreen && ((first) => onFirstScreen(timed(first))));
    const { advice } = this.compute;
    const notes: Note[] = advice ? [{ kind: 'slow-runtime', message: advice }] : [];
    const analysis = timed({ ...untimed, ...noted([...notesOf(untimed), ...notes]) });
    this.results.set(key, structuredClone(analysis));
    return analysis;
  };

  /** Fetches and loads what these options need, and runs it once on a few pixels. */
  async warm(given: Partial<Options> = {}, hooks: Hooks = {}): Promise<void> {
    const call = await this.begin(given, hooks);
    const size = { width: 64, height: 32 };
    const pixels: Pixels = { ...size, data: new Uint8Array(size.width * size.height * 3).map((_, i) => i ** 1.5) };
    const model = await loadModel(call.options.model === 'auto' ? AUTO.screenshot : call.options.model);
    const once = this.memory(`warm-up ${call.ownHead?.id}`);
    await this.inTurn(call, { pixels, mapSize: mapSizeOf(size), once }, (screenful) => model.predict(screenful));
  }

  dispose(): Promise<void> {
    return this.turns.take({}, () => this.compute.dispose());
  }

  private async begin(given: Partial<Options>, hooks: Hooks): Promise<Call> {
    const options = validate(optionsSchema, given, 'Bad option');
    hooks.signal?.throwIfAborted();
    const ownHead = options.head ? await this.heads.own(options.head).catch(blame('head')) : undefined;
    const watch = new Stopwatch();
    return {
      options,
      hooks,
      ownHead,
      watch,
      head: (spec) => watch.without(() => this.heads.of(spec, ownHead).catch(blame('head'))),
    };
  }

  private inTurn<T>(
    { options, hooks, head, watch }: Call,
    screenful: Pick<Screenful, 'pixels' | 'mapSize' | 'once'>,
    task: (screenful: Screenful) => Promise<T>,
  ): Promise<T> {
    const resume = watch.pause();
    return this.turns.take(hooks, (shared) => {
      resume();
      return task({
        ...screenful,
        options,
        head,
        runSmall: (network, inputs) => this.compute.runSmall(network, inputs, watch),
        runDeep: (network, inputs) => this.compute.runDeep(network, inputs, shared, watch),
      });
    });
  }

  private memory(screenful: string): Screenful['once'] {
    return async (name, compute) => {
      const key = `${screenful} ${name}`;
      const grids = this.pathways.get(key) ?? (await compute());
      this.pathways.set(key, grids);
      return grids;
    };
  }
}

function asOneScreenful(workshop: Workshop, { height }: Size): Workshop {
  return { ...workshop, options: { ...workshop.options, screenHeight: height } };
}
