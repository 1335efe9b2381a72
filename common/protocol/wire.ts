import type { Analysis, ImageSource } from '../attention/analysis';
import type { Comparison } from '../attention/comparison';
import type { Grid, Size } from '../geometry/types';
import type { CaptureRecord } from '../pages/types';

/** JSON forms of the values that hold bytes. Bytes travel as base64, and a grid as little-endian float32. */

export type WireSource = { path: string } | { name: string; base64: string; record?: CaptureRecord };

export interface WireGrid extends Size {
  base64: string;
}

export interface WireAnalysis extends Omit<Analysis, 'map' | 'layers'> {
  map: WireGrid;
  layers: Record<string, WireGrid>;
}

export interface WireComparison extends Omit<Comparison, 'before' | 'after' | 'difference'> {
  before: WireAnalysis;
  after: WireAnalysis;
  difference: { map: WireGrid; moved: number };
}

/** The part of Node's `Buffer` that is used here. Both ends run on Node and pass it in, since nothing else is as fast. */
interface Base64Codec {
  from(base64: string, encoding: 'base64'): Uint8Array;
  from(buffer: ArrayBufferLike, offset: number, length: number): { toString(encoding: 'base64'): string };
}

export function createWire(codec: Base64Codec) {
  const toBase64 = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
    codec.from(buffer, byteOffset, byteLength).toString('base64');
  /** The bytes own their buffer, so that they can be posted to a webview or read as floats. */
  const fromBase64 = (base64: string) => new Uint8Array(codec.from(base64, 'base64'));
  const encodeGrid = ({ width, height, values }: Grid): WireGrid => ({ width, height, base64: toBase64(values) });
  const decodeGrid = ({ width, height, base64 }: WireGrid): Grid => ({
    width,
    height,
    values: new Float32Array(fromBase64(base64).buffer),
  });
  const encodeAnalysis = (analysis: Analysis): WireAnalysis => convertGrids(analysis, encodeGrid);

  return {
    toBase64,
    fromBase64,
    encodeAnalysis,
    decodeAnalysis: (analysis: WireAnalysis): Analysis => convertGrids(analysis, decodeGrid),
    encodeSource: (source: ImageSource): WireSource =>
      typeof source === 'string'
        ? { path: source }
        : { name: source.name, base64: toBase64(source.bytes), record: source.record },
    decodeSource: (source: WireSource): ImageSource =>
      'path' in source ? source.path : { name: source.name, bytes: fromBase64(source.base64), record: source.record },
    encodeComparison: ({ before, after, difference, ...changes }: Comparison): WireComparison => ({
      ...changes,
      before: encodeAnalysis(before),
      after: encodeAnalysis(after),
      difference: { ...difference, map: encodeGrid(difference.map) },
    }),
  };
}

function convertGrids<From, To>(
  analysis: Omit<Analysis, 'map' | 'layers'> & { map: From; layers: Record<string, From> },
  convert: (grid: From) => To,
) {
  const layers = Object.entries(analysis.layers).map(([name, grid]) => [name, convert(grid)] as const);
  return { ...analysis, map: convert(analysis.map), layers: Object.fromEntries(layers) };
}
