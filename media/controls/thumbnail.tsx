import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box, Size } from '../../common/geometry/types';
import { cropAround, middleOf } from '../logic/geometry';

interface Props {
  /** Absent while it loads. */
  source?: (OffscreenCanvas | HTMLImageElement) & Size;
  /** The size of the image that `box` lies in. The source may be a smaller copy of it. */
  image: Size;
  box: Box;
  /** In CSS pixels. */
  size: Size;
  background?: string;
}

/** A box of a picture, with as much around it as fills the frame. */
export function Thumbnail({ source, image, box, size, background }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const zoom = Math.max(box.width / size.width, box.height / size.height);
  const { x, y, width, height } = cropAround(middleOf(box), { width: size.width * zoom, height: size.height * zoom }, image);
  useLayoutEffect(() => {
    const target = Object.assign(canvas.current!, { width: 2 * size.width, height: 2 * size.height });
    if (!source) return;
    const factor = source.width / image.width;
    const context = Object.assign(target.getContext('2d')!, { imageSmoothingQuality: 'high' });
    context.drawImage(source, x * factor, y * factor, width * factor, height * factor, 0, 0, target.width, target.height);
  }, [source, x, y, width, height]);
  return <canvas ref={canvas} class="thumbnail" aria-hidden="true" style={{ width: `${size.width}px`, background }} />;
}
