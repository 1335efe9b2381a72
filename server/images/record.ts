import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { fromStored, toStored } from '../../common/pages/record';
import type { CaptureRecord } from '../../common/pages/types';
import { PNG_HEADER_BYTES, pngChunk } from '../base/png-chunks';
import type { Header } from './formats';

/** A saved screenshot keeps its record in its XMP metadata, under the namespace urn:saliency-lens:1. */

/** How the chunk of international text opens: its keyword, the flag for compression, and no language. */
const XMP_OPENING = 'XML:com.adobe.xmp\0\x01\0\0\0';

/** Adds one chunk to the screenshot, and leaves its pixels as they are encoded. */
export async function withRecord({ png, ...capture }: CaptureRecord & { png: Uint8Array }): Promise<Buffer> {
  const record = Buffer.from(JSON.stringify(toStored(capture))).toString('base64');
  const description = `<rdf:Description rdf:about="" xmlns:saliency="urn:saliency-lens:1" saliency:elements="${record}"/>`;
  const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">${description}</rdf:RDF>`;
  const xmp = await promisify(deflate)(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${rdf}</x:xmpmeta>`);
  const chunk = pngChunk('iTXt', Buffer.concat([Buffer.from(XMP_OPENING, 'latin1'), xmp]));
  return Buffer.concat([png.subarray(0, PNG_HEADER_BYTES), chunk, png.subarray(PNG_HEADER_BYTES)]);
}

/** Undefined for an image from elsewhere. */
export function readRecord({ xmp = '' }: Header): CaptureRecord | undefined {
  const [, base64] = /saliency:elements="([^"]*)"/.exec(xmp) ?? [];
  try {
    return base64 ? fromStored(JSON.parse(Buffer.from(base64, 'base64').toString())) : undefined;
  } catch {
    return undefined;
  }
}
