import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { fromStored, toStored } from '../../common/pages/record';
import type { CaptureRecord } from '../../common/pages/types';
import type { Header } from './formats';

/** A saved screenshot keeps its record in its XMP metadata, under the namespace urn:saliency-lens:1. */

/** A PNG's signature and its header chunk take this many bytes. */
const AFTER_HEADER = 33;
/** A chunk of international text: its keyword, the flag for compression, and no language. */
const XMP_CHUNK = 'iTXtXML:com.adobe.xmp\0\x01\0\0\0';

/** Adds one chunk to the screenshot, and leaves its pixels as they are encoded. */
export async function withRecord({ png, ...capture }: CaptureRecord & { png: Uint8Array }): Promise<Buffer> {
  const record = Buffer.from(JSON.stringify(toStored(capture))).toString('base64');
  const description = `<rdf:Description rdf:about="" xmlns:saliency="urn:saliency-lens:1" saliency:elements="${record}"/>`;
  const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">${description}</rdf:RDF>`;
  const xmp = await promisify(deflate)(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${rdf}</x:xmpmeta>`);
  const chunk = Buffer.concat([Buffer.from(XMP_CHUNK, 'latin1'), xmp]);
  const [length, checksum] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(chunk.length - 'iTXt'.length);
  checksum.writeUInt32BE(crc32(chunk));
  return Buffer.concat([png.subarray(0, AFTER_HEADER), length, chunk, checksum, png.subarray(AFTER_HEADER)]);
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
