import { messageOf } from '../../common/base/errors';

/** A sound file of a rare kind. */
export class Unsupported extends Error {}

export const TIFF = /^(II[*+]\0|MM\0[*+])/;

/** What a file that does not decode turns out to be, by its first bytes. The first match counts. */
const SIGNS: [RegExp, string][] = [
  [/^$/, 'the file is empty'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer, not the image itself; run "git lfs pull"'],
  [/^.PNG/s, 'a truncated or damaged PNG'],
  [/^\xff\xd8/, 'a truncated or damaged JPEG'],
  [/^GIF8/, 'a truncated or damaged GIF'],
  [/^RIFF....WEBP/s, 'a truncated or damaged WebP'],
  [/^....ftyp.{0,40}avi[fs]/s, 'a truncated or damaged AVIF'],
  [/^....ftyp(hei[cxms]|hev[cx]|m[is]f1)/s, 'a HEIC image, which cannot be decoded here; export it as JPEG or PNG'],
  [TIFF, 'a truncated or damaged TIFF'],
  [/^BM.{13}\0\0\0/s, 'a truncated or damaged BMP'],
  [/^\0\0[\x01\x02]\0/, 'a truncated or damaged ICO'], // eslint-disable-line no-control-regex
  [/^%PDF/, 'a PDF, not an image; export the page as PNG'],
  [/<(!doctype html|html|head|body)[\s>]/i, 'an HTML page, not an image'],
  [/<svg[\s>]/i, 'a truncated or damaged SVG'],
];

/** Why the bytes gave this error, in one line. A damaged file also gets the decoder's own words. */
export function diagnose(bytes: Buffer, error: unknown): string {
  if (error instanceof Unsupported) return `${error.message}; export it as PNG`;
  const head = bytes.toString('latin1', 0, 4096);
  const cause = SIGNS.find(([sign]) => sign.test(head))?.[1];
  if (!cause) return 'not an image in a supported format (PNG, JPEG, WebP, GIF, AVIF, BMP, ICO, SVG or TIFF)';
  const [detail] = messageOf(error)
    .replace(/^Input buffer (has corrupt header:|contains unsupported image format)\s*/, '')
    .split('\n');
  return cause.includes('damaged') && detail && !(error instanceof RangeError) ? `${cause} (${detail.trim()})` : cause;
}
