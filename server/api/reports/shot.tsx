import type { ComponentChildren } from 'preact';
import type { Box } from '../../../common/geometry/types';

/** A picture, with outlines and pins laid over it as HTML, so that they stay sharp and legible at any size. */

export interface Picture {
  /** A `data:` address. */
  src: string;
  /** The part of the analysed image that it shows. */
  area: Box;
}

export interface Mark {
  box: Box;
  label?: string;
  /** Red instead of green. */
  fault: boolean;
}

/** A picture taller than this many widths is a long page, which is not shrunk to fit the window. */
const LONG = 3;

const part = (length: number, whole: number) => `${((100 * length) / whole).toFixed(2)}%`;

export function placeIn(area: Box, { x, y }: Pick<Box, 'x' | 'y'>) {
  return { left: part(x - area.x, area.width), top: part(y - area.y, area.height) };
}

interface ShotProps {
  picture: Picture;
  alt: string;
  marks?: Mark[];
  children?: ComponentChildren;
}

export function Shot({ picture: { src, area }, alt, marks = [], children }: ShotProps) {
  const shape = area.width / area.height;
  return (
    <div class={shape < 1 / LONG ? 'shot long' : 'shot'} style={`--shape: ${shape.toFixed(4)}; --width: ${area.width}px`}>
      <img src={src} alt={alt} />
      {children}
      {marks.map(({ box, label, fault }) => {
        const isRight = box.x - area.x > 0.6 * area.width;
        const isLow = box.y + box.height - area.y > 0.9 * area.height;
        const size = { width: part(box.width, area.width), height: part(box.height, area.height) };
        const kinds = ['mark', fault && 'fault', isRight && 'right', isLow && 'low'];
        return (
          <div class={kinds.filter(Boolean).join(' ')} style={{ ...placeIn(area, box), ...size }}>
            {label && <span>{label}</span>}
          </div>
        );
      })}
    </div>
  );
}

export function Legend({ children }: { children?: ComponentChildren }) {
  return (
    <figcaption class="legend">
      <span>
        Less
        <i />
        more attention
      </span>
      {children}
    </figcaption>
  );
}
