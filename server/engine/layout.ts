import { AUTO } from '../../common/models/catalog';
import type { Picture, Pixels } from '../images/picture';
import type { Screenful } from './parts/model';
import { isScreenshot } from './parts/selector';
import { hasOneScreenful, isLong, screenHeightOf } from './screens';
import { textSizeOf } from './text-size';
import { workingSizeOf } from './working-size';

export interface Layout {
  /** Whether the image is a screenshot or a design, and not a photo. */
  screenshot: boolean;
  screenHeight: number;
  /** The first screenful, at working size. */
  first: Pixels;
}

interface Known extends Pick<Screenful, 'options' | 'head'> {
  /** A capture is a screenshot, whatever it shows. */
  isCapture: boolean;
}

/** Tells a screenshot from a photo, and finds its screenfuls. A photo is one screenful, whatever the options say. */
export async function layOut(picture: Picture, { options, head, isCapture }: Known): Promise<Layout> {
  const { width, height } = picture;
  const decode = (rows: number) => picture.decode(workingSizeOf({ width, height: rows }), { y: 0, height: rows });
  const isPage = isCapture || isLong(picture) || options.model === AUTO.screenshot;
  const whole = isPage ? undefined : await decode(height);
  const mayBeCut = options.screenHeight !== undefined || height > width;
  if (whole && (options.model === 'auto' || mayBeCut) && !(await isScreenshot({ pixels: whole, head }))) {
    return { screenshot: false, screenHeight: height, first: whole };
  }
  const screenHeight = options.screenHeight ?? (await screenHeightOf(picture, () => textSizeOf(picture)));
  return hasOneScreenful(height, screenHeight)
    ? { screenshot: true, screenHeight: height, first: whole ?? (await decode(height)) }
    : { screenshot: true, screenHeight, first: await decode(screenHeight) };
}
