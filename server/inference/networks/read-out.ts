import { IMAGE_SHAPE, type Network, type Ops, type Tensor } from './ops';
import type { Backbone } from './vgg';

/** The shape of each tensor in a head. */
export type Shapes = Record<string, number[]>;

/** A trained head on frozen features. Inference joins the two parts; training caches the first and fits the second. */
export interface ReadOut {
  kind: string;
  /** The channels of each feature tensor. */
  channels: number[];
  /** The shapes of the head's inputs beside the features. */
  context: (number | null)[][];
  /** Heads trained apart, whose outputs are averaged. */
  members: number;
  /** The tensors of one member. */
  parameters: Shapes;
  /** Never negative, so that the trainer can cache them in bytes. */
  features<T>(ops: Ops<T>, backbone: Backbone, image: T): T[];
  /** Each channel of the features has been standardized. It reads them only through `conv`. */
  head<T>(ops: Ops<T>, parameters: Record<string, T>, features: T[], context: T[]): T[];
}

export const memberKey = (member: number, name: string) => `${member}.${name}`;

/** All that a head's file holds: each member's parameters, and each feature channel's mean and 1 / deviation. */
export function shapesOf({ channels, members, parameters }: ReadOut): Shapes {
  const shapes: Shapes = {};
  channels.forEach((count, i) => (shapes[`mean${i}`] = shapes[`gain${i}`] = [count]));
  for (let member = 0; member < members; member++) {
    for (const [name, shape] of Object.entries(parameters)) shapes[memberKey(member, name)] = shape;
  }
  return shapes;
}

export function readOutNetwork(readOut: ReadOut, backbone: Backbone, tensors: Record<string, Tensor>): Network {
  return {
    inputs: [IMAGE_SHAPE, ...readOut.context],
    define(ops, [image, ...context]) {
      const stored = (name: string) => ops.constant(tensors[name]);
      const features = readOut
        .features(ops, backbone, image)
        .map((x, i) => ops.mul(ops.sub(x, stored(`mean${i}`)), stored(`gain${i}`)));
      const outputs = Array.from({ length: readOut.members }, (_, member) => {
        const parameters = Object.keys(readOut.parameters).map(
          (name) => [name, stored(memberKey(member, name))] as const,
        );
        return readOut.head(ops, Object.fromEntries(parameters), features, context);
      });
      return outputs.reduce((totals, own) => totals.map((total, i) => ops.add(total, own[i])));
    },
  };
}

/** The tensors of a convolution with a bias. */
export function convShapes(name: string, side: number, from: number, to: number): Shapes {
  return { [`${name}.kernel`]: [side, side, from, to], [`${name}.bias`]: [to] };
}

export function convolutions<T>(ops: Ops<T>, parameters: Record<string, T>) {
  return (name: string, x: T, stride = 1): T =>
    ops.add(ops.conv(x, parameters[`${name}.kernel`], stride), parameters[`${name}.bias`]);
}
