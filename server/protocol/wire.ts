import type { Analysis, Grid, ImageSource, Size } from '../saliency/types';

/** JSON forms of the values that hold bytes. Bytes travel as base64, and a grid as little-endian float32. */

export type WireSource = { path: string } | { name: string; base64: string };

export interface WireGrid extends Size {
  base64: string;
}

export interface WireAnalysis extends Omit<Analysis, 'map' | 'layers'> {
  map: WireGrid;
  layers: Record<string, WireGrid>;
}

export function toBase64({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return Buffer.from(buffer, byteOffset, byteLength).toString('base64');
}

/** The bytes own their buffer, so that they can be posted to a webview or read as floats. */
export function fromBase64(base64: string): Uint8Array {
  return new Uint8Array(Buffer.from(base64, 'base64'));
}

export function encodeSource(source: ImageSource): WireSource {
  return typeof source === 'string' ? { path: source } : { name: source.name, base64: toBase64(source.bytes) };
}

export function decodeSource(source: WireSource): ImageSource {
  return 'path' in source ? source.path : { name: source.name, bytes: fromBase64(source.base64) };
}

export function encodeAnalysis(analysis: Analysis): WireAnalysis {
  return convertGrids(analysis, ({ width, height, values }: Grid) => ({ width, height, base64: toBase64(values) }));
}

export function decodeAnalysis(analysis: WireAnalysis): Analysis {
  return convertGrids(analysis, ({ width, height, base64 }: WireGrid) => ({
    width,
    height,
    values: new Float32Array(fromBase64(base64).buffer),
  }));
}

function convertGrids<From, To>(
  analysis: Omit<Analysis, 'map' | 'layers'> & { map: From; layers: Record<string, From> },
  convert: (grid: From) => To,
) {
  const layers = Object.entries(analysis.layers).map(([name, grid]) => [name, convert(grid)] as const);
  return { ...analysis, map: convert(analysis.map), layers: Object.fromEntries(layers) };
}
