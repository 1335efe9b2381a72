import { parse } from 'protobufjs';

/** The fields of the ONNX file format that our graphs use, under their numbers in onnx.proto. */
const schema = parse(`
  syntax = "proto2";
  message Model { optional int64 irVersion = 1; optional Graph graph = 7; repeated Opset opsets = 8; }
  message Opset { optional int64 version = 2; }
  message Graph {
    repeated Node nodes = 1; optional string name = 2; repeated Initializer initializers = 5;
    repeated Port inputs = 11; repeated Port outputs = 12;
  }
  message Node { repeated string inputs = 1; repeated string outputs = 2; optional string op = 4; repeated Attribute attributes = 5; }
  message Attribute { optional string name = 1; optional int64 i = 3; optional string s = 4; repeated int64 ints = 8; optional int32 type = 20; }
  message Initializer { repeated int64 dims = 1; optional int32 type = 2; optional string name = 8; optional bytes raw = 9; }
  message Port { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensor = 1; }
  message TensorType { optional int32 element = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dimensions = 1; }
  message Dimension { optional int64 length = 1; }
`).root;

const ELEMENT_TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 };
const ATTRIBUTE_TYPES = { int: 2, string: 3, ints: 7 };

type Data = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
export type Attributes = Record<string, number | string | number[]>;

/** Collects a graph, whose values are known by name, and encodes it as an ONNX model. */
export class OnnxGraph {
  private readonly nodes: object[] = [];
  private readonly initializers: object[] = [];
  private readonly inputs: object[] = [];
  private count = 0;

  input(shape: (number | null)[]): string {
    const name = this.nextName();
    this.inputs.push(port(name, { dimensions: shape.map((length) => (length === null ? {} : { length })) }));
    return name;
  }

  initializer(data: Data, dims: number[]): string {
    const name = this.nextName();
    const raw = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    this.initializers.push({ name, dims, raw, type: ELEMENT_TYPES[data[Symbol.toStringTag]] });
    return name;
  }

  integers(values: number[]): string {
    return this.initializer(BigInt64Array.from(values, BigInt), [values.length]);
  }

  node(op: string, inputs: string[], attributes: Attributes = {}): string {
    const name = this.nextName();
    this.nodes.push({ op, inputs, outputs: [name], attributes: Object.entries(attributes).map(attribute) });
    return name;
  }

  encode(outputs: string[]): Uint8Array {
    const { nodes, initializers, inputs } = this;
    const graph = { name: 'network', nodes, initializers, inputs, outputs: outputs.map((name) => port(name)) };
    return schema
      .lookupType('Model')
      .encode({ irVersion: 9, opsets: [{ version: 19 }], graph })
      .finish();
  }

  private nextName(): string {
    return `v${this.count++}`;
  }
}

function port(name: string, shape?: object): object {
  return { name, type: { tensor: { element: ELEMENT_TYPES.Float32Array, shape } } };
}

function attribute([name, value]: [string, Attributes[string]]): object {
  if (typeof value === 'string') return { name, s: value, type: ATTRIBUTE_TYPES.string };
  if (typeof value === 'number') return { name, i: value, type: ATTRIBUTE_TYPES.int };
  return { name, ints: value, type: ATTRIBUTE_TYPES.ints };
}
