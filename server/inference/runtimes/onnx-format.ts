import { Writer } from 'protobufjs/minimal';

/** The fields of the ONNX file format that our graphs use, with their numbers in onnx.proto. */
const MODEL = { irVersion: 1, graph: 7, opset: 8 };
const OPSET = { version: 2 };
const GRAPH = { nodes: 1, name: 2, initializers: 5, inputs: 11, outputs: 12 };
const NODE = { inputs: 1, output: 2, op: 4, attributes: 5 };
const ATTRIBUTE = { name: 1, i: 3, s: 4, ints: 8, type: 20 };
const INITIALIZER = { dims: 1, type: 2, name: 8, raw: 9 };
const PORT = { name: 1, type: 2 };
const TYPE = { tensor: 1 };
const TENSOR_TYPE = { element: 1, shape: 2 };
const SHAPE = { dimensions: 1 };
const DIMENSION = { length: 1 };

type Message = (writer: Writer) => void;
type Field = number | string | Uint8Array | Message;

/** Parsing a schema would be as short, but the code that protobufjs generates from one costs each start 25 ms. */
function message<Name extends string>(
  numbers: Record<Name, number>,
  fields: { [N in Name]?: Field | Field[] },
): Message {
  return (writer) => {
    for (const name in fields) {
      for (const value of [fields[name] ?? []].flat() as Field[]) {
        writer.uint32((numbers[name] << 3) | (typeof value === 'number' ? 0 : 2));
        if (typeof value === 'number') writer.int64(value);
        else if (typeof value === 'string') writer.string(value);
        else if (typeof value === 'object') writer.bytes(value);
        else {
          value(writer.fork());
          writer.ldelim();
        }
      }
    }
  };
}

const ELEMENT_TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, Int32Array: 6, BigInt64Array: 7 };
const ATTRIBUTE_TYPES = { int: 2, string: 3, ints: 7 };

type Data = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;
export type Attributes = Record<string, number | string | number[]>;

/** Collects a graph, whose values are known by name, and encodes it as an ONNX model. */
export class OnnxGraph {
  private readonly nodes: Message[] = [];
  private readonly initializers: Message[] = [];
  private readonly inputs: Message[] = [];
  private count = 0;

  input(shape: (number | null)[]): string {
    const name = this.nextName();
    const dimensions = shape.map((length) => message(DIMENSION, { length: length ?? undefined }));
    this.inputs.push(port(name, message(SHAPE, { dimensions })));
    return name;
  }

  initializer(data: Data, dims: number[]): string {
    const name = this.nextName();
    const raw = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    this.initializers.push(message(INITIALIZER, { name, dims, raw, type: ELEMENT_TYPES[data[Symbol.toStringTag]] }));
    return name;
  }

  integers(values: number[]): string {
    return this.initializer(BigInt64Array.from(values, BigInt), [values.length]);
  }

  node(op: string, inputs: string[], attributes: Attributes = {}): string {
    const name = this.nextName();
    this.nodes.push(message(NODE, { op, inputs, output: name, attributes: Object.entries(attributes).map(attribute) }));
    return name;
  }

  encode(outputs: string[]): Uint8Array {
    const { nodes, initializers, inputs } = this;
    const graph = message(GRAPH, {
      name: 'network',
      nodes,
      initializers,
      inputs,
      outputs: outputs.map((name) => port(name)),
    });
    const writer = Writer.create();
    message(MODEL, { irVersion: 9, opset: message(OPSET, { version: 19 }), graph })(writer);
    // A view of the writer's buffer spares a copy of all the weights.
    return writer.finish(true);
  }

  private nextName(): string {
    return `v${this.count++}`;
  }
}

function port(name: string, shape?: Message): Message {
  const tensor = message(TENSOR_TYPE, { element: ELEMENT_TYPES.Float32Array, shape });
  return message(PORT, { name, type: message(TYPE, { tensor }) });
}

function attribute([name, value]: [string, Attributes[string]]): Message {
  if (typeof value === 'string') return message(ATTRIBUTE, { name, s: value, type: ATTRIBUTE_TYPES.string });
  if (typeof value === 'number') return message(ATTRIBUTE, { name, i: value, type: ATTRIBUTE_TYPES.int });
  return message(ATTRIBUTE, { name, ints: value, type: ATTRIBUTE_TYPES.ints });
}
