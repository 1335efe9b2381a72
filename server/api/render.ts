import type { Analysis, Hooks, ImageSource } from '../../common/attention/analysis';
import type { Comparison } from '../../common/attention/comparison';
import type { Options, Rendering } from '../../common/models/options';
import { joinParts, type Parts } from '../base/files';
import * as images from '../images/render';
import { analyze } from './analyze';
import { readWithRecord } from './read';
import type { Services } from './services';

/** A PNG of the image's size. `opacity` is the overlay's, from 0 to 1. */
export async function render(...what: Parameters<typeof renderInParts>): Promise<Buffer> {
  return joinParts(await renderInParts(...what));
}

/** The same for a file, which a very large PNG can be written to while it is drawn. */
export async function renderInParts(
  source: ImageSource,
  analysis: Analysis,
  rendering: Rendering,
  opacity?: number,
): Promise<Parts> {
  return images.renderInParts(
    rendering === 'map' ? source : await readWithRecord(source),
    analysis,
    rendering,
    opacity,
  );
}

/** The upright picture as a PNG, alone or under a coloured grid. Alone and without a background, it keeps its alpha. */
export const renderPicture: typeof images.renderPicture = async (source, ...how) =>
  images.renderPicture(await readWithRecord(source), ...how);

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
  const image = await readWithRecord(source);
  return render(image, await analyze(services, image, options, hooks), rendering, opacity);
}
