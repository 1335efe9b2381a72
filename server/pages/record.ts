import * as z from 'zod/mini';
import { readImage } from '../images/picture';
import { sharp } from '../images/sharp';
import { carryBox } from '../saliency/difference';
import type { ImageSource, Size } from '../saliency/types';
import { ELEMENT_KINDS, type Capture, type PageElement } from './types';

/** A saved screenshot lists its elements in its XMP, so that as a baseline it knows where each of them was, and its fold. */

const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
const recordSchema = z.object({
  width: z.number().check(z.gt(0)),
  height: z.number(),
  screenHeight: z.number(),
  elements: z.array(
    z.object({
      selector: z.string(),
      kind: z.enum(ELEMENT_KINDS),
      text: z.string(),
      box: boxSchema,
      parts: z.array(boxSchema),
    }),
  ),
});

type PageRecord = z.infer<typeof recordSchema>;

export function withRecord(
  capture: Pick<Capture, 'png' | 'width' | 'height' | 'screenHeight' | 'elements'>,
): Promise<Buffer> {
  const record = Buffer.from(JSON.stringify(recordSchema.parse(capture))).toString('base64');
  const description = `<rdf:Description rdf:about="" xmlns:saliency="urn:saliency-lens:1" saliency:elements="${record}"/>`;
  const rdf = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">${description}</rdf:RDF>`;
  return sharp(capture.png).withXmp(`<x:xmpmeta xmlns:x="adobe:ns:meta/">${rdf}</x:xmpmeta>`).png().toBuffer();
}

/** Undefined for an image from elsewhere. */
export async function readRecord(source: ImageSource): Promise<PageRecord | undefined> {
  try {
    const { xmpAsString = '' } = await sharp((await readImage(source)).bytes).metadata();
    const [, base64 = ''] = /saliency:elements="([^"]*)"/.exec(xmpAsString) ?? [];
    return recordSchema.parse(JSON.parse(Buffer.from(base64, 'base64').toString()));
  } catch {
    return undefined;
  }
}

/** In pixels of the image, which has this size now. */
export function recordedElements(record: PageRecord | undefined, size: Size): PageElement[] {
  if (!record) return [];
  return record.elements.map((element) => ({
    ...element,
    box: carryBox(element.box, record, size),
    parts: element.parts.map((part) => carryBox(part, record, size)),
  }));
}
