import type { Network, Tensor } from '../networks/ops';

export interface Runtime {
  /** For people, such as `ONNX Runtime on the CPU`. */
  name: string;
  device: 'cpu' | 'gpu';
  /** What the user can do to get a faster runtime than this one. */
  advice?: string;
  /** Whether it runs `Int8Layer`s. */
  int8: boolean;
  /** Puts the network's weights on the device, where they stay until the session is disposed. */
  load(network: Network): Promise<LoadedNetwork>;
}

export interface LoadedNetwork {
  run(inputs: Tensor[]): Promise<Tensor[]>;
  dispose(): Promise<void>;
}
