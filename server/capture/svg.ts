import type { Size } from '../../common/geometry/types';
import { launchBrowser } from './browser';

/** Chromium paints no more in one screenshot. */
const LONGEST_SIDE = 16_384;

/**
 * An SVG as a browser shows it, in a PNG of this size. It is loaded as an image, for which browsers run no script and
 * fetch nothing. Scripts and the network are switched off as well.
 */
export async function drawSvg(svg: Uint8Array, { width, height }: Size): Promise<Uint8Array> {
  if (Math.max(width, height) > LONGEST_SIDE) throw new Error(`it is over ${LONGEST_SIDE} pixels long`);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width, height }, javaScriptEnabled: false, offline: true });
    const source = `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
    await page.setContent(
      `<img style="position: fixed; inset: 0" width="${width}" height="${height}" src="${source}">`,
    );
    const drawn = await page.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth > 0);
    if (!drawn) throw new Error('the browser could not read it');
    return await page.screenshot({ omitBackground: true });
  } finally {
    await browser.close();
  }
}
