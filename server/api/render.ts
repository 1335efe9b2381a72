import type { Hooks, ImageSource } from '../../common/attention/analysis';
import type { Comparison } from '../../common/attention/comparison';
import type { Options, Rendering } from '../../common/models/options';
import { readImage } from '../images/picture';
import { render, renderPicture } from '../images/render';
import { analyze } from './analyze';
import { Services } from './services';

export { render, renderPicture };

/** The image after, under the attention that it gained (red) and lost (blue). */
export function renderDifference(source: ImageSource, { after, difference }: Pick<Comparison, 'after' | 'difference'>) {
  return renderPicture(source, after.background, { grid: difference.map, look: 'difference' });
}

/** Analyses an image and draws the result. The file is read once, so the map and the picture are of one version of it. */
export async function analyzeAndRender(
  services: Services,
  source: ImageSource,
  { rendering, opacity, options }: { rendering: Rendering; opacity?: number; options?: Partial<Options> },
  hooks?: Hooks,
): Promise<Uint8Array> {
  const image = await readImage(source);
  return render(image, await analyze(services, image, options, hooks), rendering, opacity);
}
