/** Brings an SVG to the form in which libvips draws it as a browser does. */

const PIXELS_PER: Record<string, number> = { in: 96, cm: 96 / 2.54, mm: 96 / 25.4, pt: 96 / 72, pc: 16 };

const BYTE_ORDERS: Record<string, string | undefined> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** Undefined if the bytes are not markup with an `svg` element. */
export function prepareSvg(bytes: Buffer): Buffer | undefined {
  const utf16 = BYTE_ORDERS[bytes.toString('hex', 0, 2)];
  if (utf16) return prepareSvg(Buffer.from(new TextDecoder(utf16).decode(bytes).replace(/^<\?xml.*?\?>/s, '')));
  if (!/^\s*</.test(bytes.toString('utf8', 0, 256))) return undefined;
  // Latin-1 carries every byte through, whatever the encoding.
  const text = bytes.toString('latin1');
  const start = text.search(/<svg\s/);
  if (start < 0) return undefined;
  const end = text.indexOf('>', start);
  // libvips counts 72 pixels to the inch, and CSS 96.
  const root = text
    .slice(start, end)
    .replace(
      /(\s(?:width|height)\s*=\s*["'])([\d.]+)(in|cm|mm|pt|pc)/g,
      (_, attribute: string, length: string, unit: string) => attribute + Number(length) * PIXELS_PER[unit],
    );
  return Buffer.from(text.slice(0, start) + root + text.slice(end), 'latin1');
}
