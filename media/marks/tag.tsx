import type { Box, Size } from '../../common/geometry/types';
import { clamp } from '../logic/geometry';

/** Marks carry their own colours and font, since an export draws them without the style sheet. They show on any image. */
export const INK = '#16161c';
export const FONT_FAMILY = 'system-ui, sans-serif';
export const FONT_SIZE = 11;

const TAG_HEIGHT = 18;
const PADDING = 6;

/** Made on first use, since it loads a font. */
let ruler: OffscreenCanvasRenderingContext2D | undefined;

/** A label of a box, in CSS pixels. */
export interface Label extends Box {
  text: string;
  fill?: string;
}

/** Above the box, or inside it at the top of the picture. It stays within the picture's sides. */
export function labelOf(text: string, box: Box, picture: Size): Label {
  ruler ??= Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, { font: `600 ${FONT_SIZE}px ${FONT_FAMILY}` });
  const width = Math.ceil(ruler.measureText(text).width) + 2 * PADDING;
  const y = box.y < TAG_HEIGHT + 2 ? box.y + 1 : box.y - TAG_HEIGHT - 2;
  return { text, x: clamp(box.x - 2, 0, picture.width - width), y, width, height: TAG_HEIGHT };
}

export function Tag({ text, fill = INK, ...box }: Label) {
  return (
    <>
      <rect {...box} rx={4} fill={fill} />
      <text x={box.x + PADDING} y={box.y + 13} fill="#fff">
        {text}
      </text>
    </>
  );
}

/** A line that shows on light and dark ground alike. */
export function Frame({ box, colour = INK }: { box: Box; colour?: string }) {
  return (
    <>
      <rect {...box} rx={2} fill="none" stroke="#fff" stroke-width={3.5} />
      <rect {...box} rx={2} fill="none" stroke={colour} stroke-width={1.5} />
    </>
  );
}
