import type { Options } from '../saliency/choices';
import type { Capture } from './types';

/** The options to analyse a capture with. A page is a screenshot, whatever it shows, and its fold is known. */
export function pageOptions(capture: Pick<Capture, 'screenHeight'>, options: Partial<Options> = {}): Partial<Options> {
  const { model = 'auto', screenHeight = capture.screenHeight } = options;
  return { ...options, screenHeight, model: model === 'auto' ? 'ui' : model };
}
