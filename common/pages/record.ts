import * as z from 'zod/mini';
import { carryBox } from '../geometry/boxes';
import type { Size } from '../geometry/types';
import { ELEMENT_KINDS } from './elements';
import { withoutTokens } from './tokens';
import type { CaptureRecord } from './types';

const boxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });

/** What a saved screenshot holds of its page: the height of the viewport, and where each element was. */
export const recordSchema = z.object({
  width: z.number().check(z.gt(0)),
  height: z.number(),
  screenHeight: z.number(),
  direction: z.optional(z.enum(['ltr', 'rtl'])),
  elements: z.array(
    z.object({
      selector: z.string(),
      kind: z.enum(ELEMENT_KINDS),
      text: z.string(),
      id: z.optional(z.string()),
      testId: z.optional(z.string()),
      box: boxSchema,
      parts: z.array(boxSchema),
    }),
  ),
}) satisfies z.ZodMiniType<CaptureRecord>;

/** A file says that its boxes are those of what elements paint. One without the mark has their padded boxes. */
const storedSchema = z.extend(recordSchema, { painted: z.optional(z.boolean()) });

/** Leaves out all else, such as the paths of source files. */
export function toStored(record: CaptureRecord): z.infer<typeof storedSchema> {
  return { ...recordSchema.parse(record), painted: true };
}

export function fromStored(stored: unknown): CaptureRecord {
  const { painted, ...record } = storedSchema.parse(stored);
  if (painted) return record;
  // These files also name links by their whole address, which must not reach a report.
  const withoutSecret = (attribute: string, href: string) => {
    const [start] = withoutTokens(href).split(/[?#;…]/);
    return start === href ? attribute : start ? `[href^="${start}"]` : '[href]';
  };
  const elements = record.elements.map((element) => ({
    ...element,
    selector: element.selector.replace(/\[href="((?:\\.|[^"\\])*)"\]/g, withoutSecret),
    text: withoutTokens(element.text),
    padded: true,
  }));
  return { ...record, elements };
}

/** The record in pixels of an image that has been resized since. */
export function scaleRecord(record: CaptureRecord, size: Size): CaptureRecord {
  if (record.width === size.width) return record;
  return {
    ...record,
    width: size.width,
    height: size.height,
    screenHeight: Math.round((record.screenHeight * size.width) / record.width),
    elements: record.elements.map((element) => ({
      ...element,
      box: carryBox(element.box, record, size),
      parts: element.parts.map((part) => carryBox(part, record, size)),
    })),
  };
}
