import { recordSchema } from '../../common/pages/record';
import type { CaptureRecord } from '../../common/pages/types';
import type { Header } from './formats';
import { sharp } from './sharp';

/** A saved screenshot keeps its record in its XMP metadata, under the namespace urn:saliency-lens:1. */

export function withRecord(capture: CaptureRecord & { png: Uint8Array }): Promise<Buffer> {
  const record = Buffer.from(JSON.stringify(recordSchema.parse(capture))).toString('base64');
  const description = `<rdf:Description rdf:about="" xmlns:saliency="urn:saliency-lens:1" saliency:elements="${record}"/>`;
  const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">${description}</rdf:RDF>`;
  return sharp(capture.png).withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${rdf}</x:xmpmeta>`).png().toBuffer();
}

/** Undefined for an image from elsewhere. */
export function readRecord({ xmp = '' }: Header): CaptureRecord | undefined {
  const [, base64] = /saliency:elements="([^"]*)"/.exec(xmp) ?? [];
  try {
    return base64 ? recordSchema.parse(JSON.parse(Buffer.from(base64, 'base64').toString())) : undefined;
  } catch {
    return undefined;
  }
}
