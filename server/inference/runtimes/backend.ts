import { LRUCache } from 'lru-cache';
import type { Hooks } from '../../../common/attention/analysis';
import { messageOf, SaliencyError } from '../../../common/base/errors';
import type { EngineSettings } from '../../../common/models/options';
import { Stopwatch } from '../../base/stopwatch';
import type { Network, Tensor } from '../networks/ops';
import type { Backbone } from '../networks/vgg';
import { loadFloatBackbone, loadInt8Backbone } from './backbone';
import { onnxOnCpu, onnxOnGpu } from './onnx';
import type { LoadedNetwork, Runtime } from './runtime';

/** A network on VGG-16. Those with one key are the same network. */
export interface DeepNetwork {
  key: string;
  build(backbone: Backbone): Network;
}

/** Each holds its own copy of the weights. Three cover both defaults and one more. */
const WARM_NETWORKS = 3;

/**
 * Chooses the runtime and the device, and keeps networks loaded.
 * Runs one request at a time. Time spent loading a network is not counted in `ms`.
 */
export class Backend {
  /** Where the deep networks run. Small matrix products stay on the CPU, as a trip to a GPU takes longer than they do. */
  private main?: Runtime;
  private cpu?: Runtime;
  private readonly small = new Map<Network, LoadedNetwork>();
  private readonly deep = new LRUCache<string, LoadedNetwork>({
    max: WARM_NETWORKS,
    // A lost GPU can fail to release a session, and nothing more can be done about that.
    dispose: (session) => void session.dispose().catch(() => undefined),
  });

  constructor(
    private readonly settings: EngineSettings,
    private readonly log: (line: string) => void,
  ) {
    if (settings.precision === 'int8' && (settings.runtime !== 'onnx' || settings.device === 'gpu')) {
      throw new SaliencyError('input', 'int8 runs only on ONNX Runtime on the CPU', { option: 'precision' });
    }
  }

  get device(): 'cpu' | 'gpu' {
    return (this.main ?? this.cpu)?.device ?? 'cpu';
  }

  get smallDevice(): 'cpu' | 'gpu' {
    return this.cpu?.device ?? 'cpu';
  }

  get description(): string | undefined {
    return this.main ? `${this.main.name}, ${this.usesInt8(this.main) ? 'int8' : 'float32'}` : this.cpu?.name;
  }

  get hasWeights(): boolean {
    return this.deep.size > 0;
  }

  get advice(): string | undefined {
    return this.cpu?.advice;
  }

  readonly runSmall = async (network: Network, inputs: Tensor[], watch = new Stopwatch()): Promise<Tensor[]> => {
    const session = this.small.get(network) ?? (await watch.without(async () => (await this.onCpu()).load(network)));
    this.small.set(network, session);
    return session.run(inputs);
  };

  async runDeep(network: DeepNetwork, inputs: Tensor[], hooks: Hooks, watch = new Stopwatch()): Promise<Tensor[]> {
    try {
      const session = this.deep.get(network.key) ?? (await watch.without(() => this.load(network, hooks)));
      const outputs = await session.run(inputs);
      if (this.device === 'gpu' && !outputs.every(({ data }) => data.every(Number.isFinite))) {
        throw new Error('it gave values that are not finite');
      }
      return outputs;
    } catch (error) {
      if (this.device === 'cpu' || error instanceof SaliencyError || hooks.signal?.aborted) throw error;
      this.log(`The GPU failed, so the CPU takes over: ${messageOf(error)}`);
      await this.dispose();
      // TensorFlow cannot leave its device once loaded.
      this.main = this.cpu = await onnxOnCpu(this.log);
      return this.runDeep(network, inputs, hooks, watch);
    }
  }

  async dispose(): Promise<void> {
    this.deep.clear();
    await Promise.all([...this.small.values()].map((session) => session.dispose()));
    this.small.clear();
  }

  private async load(network: DeepNetwork, hooks: Hooks): Promise<LoadedNetwork> {
    this.main ??= await this.chooseMain();
    const { weights } = this.settings;
    const backbone = await (this.usesInt8(this.main) ? loadInt8Backbone : loadFloatBackbone)(weights, hooks, this.log);
    const session = await this.main.load(network.build(backbone));
    this.deep.set(network.key, session);
    this.log(`Loaded ${network.key}: ${this.description}`);
    return session;
  }

  private async chooseMain(): Promise<Runtime> {
    const { device, runtime, precision } = this.settings;
    if (device === 'cpu' || precision === 'int8') return this.onCpu();
    if (runtime === 'tensorflow') {
      const tensorflow = await this.onCpu();
      if (tensorflow.device === 'cpu') this.log('No GPU is used: TensorFlow found no CUDA device');
      return tensorflow;
    }
    // A GPU's driver can crash the process, so only the daemon, which survives that, chooses one unasked.
    if (device === 'auto') return this.onCpu();
    return onnxOnGpu().catch((error: unknown) => {
      this.log(`No GPU is used: ${messageOf(error).split('\n')[0]}`);
      return this.onCpu();
    });
  }

  /** With TensorFlow there is one runtime for everything, on whichever device it takes. */
  private async onCpu(): Promise<Runtime> {
    const { device, runtime } = this.settings;
    return (this.cpu ??=
      runtime === 'onnx'
        ? await onnxOnCpu(this.log)
        : (await import('./tensorflow')).tensorflowRuntime(device === 'cpu'));
  }

  private usesInt8(runtime: Runtime): boolean {
    return runtime.int8 && this.settings.precision !== 'float32';
  }
}
