/** The custom editor for one image file, as named in the manifest. */
export const IMAGE_EDITOR = 'saliency.image';

/** The panel for everything else: a comparison, a page or the clipboard. */
export const PANEL = 'saliency.view';
