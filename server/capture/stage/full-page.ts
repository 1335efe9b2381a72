import type { Frame } from 'playwright-core';
import type { Box } from '../../../common/geometry/types';
import { sharp } from '../../images/sharp';
import { ignore } from '../base/waiting';
import { framesIn } from '../elements/locate';
import type { Survey } from '../elements/survey';
import type { Pane } from './in-page/scroller';
import type { Stage } from './stage';

export const TALLEST_PAGE = 40_000;

export interface View {
  /** What the viewport shows, in CSS pixels. */
  area: Box;
  /** Pixels of the picture for each CSS pixel. A phone zooms out on a page that is too wide for it. */
  zoom: number;
}

/**
 * Scrolls through a page, and joins a screenshot of each stop. A single tall screenshot would lack whatever shows only
 * while it is in view. `settle` waits for the page at each stop.
 */
export async function shootFullPage(stage: Stage, survey: Survey, { area, zoom }: View, settle: (hasScrolled: boolean) => Promise<void>) {
  const [width, screenHeight] = [area.width, area.height].map((length) => Math.round(length * zoom));
  const strips: Promise<Buffer>[] = [];
  let height = 0;
  /** Adds rows of the viewport to the picture. */
  async function add(top: number, bottom: number): Promise<void> {
    const rows = Math.min(bottom - top, TALLEST_PAGE - height);
    if (rows <= 0) return;
    const png = await stage.whileHeld(async () => {
      const png = await stage.screenshot(true);
      const { x, y } = (await stage.call('view')).area;
      await survey.look({ area: { x, y: y + top / zoom, width: area.width, height: rows / zoom }, at: { x: 0, y: height }, zoom });
      return png;
    });
    const strip = sharp(png).extract({ left: 0, top, width, height: rows }).removeAlpha().raw().toBuffer();
    // It decodes while the page scrolls on, and a failure is reported where it is awaited.
    strip.catch(ignore);
    strips.push(strip);
    height += rows;
  }

  try {
    const { frame, pane } = await findPane(stage, area);
    const [top, bottom] = [pane.top, pane.bottom].map((row) => Math.round(row * zoom));
    const advance = async () => Math.min(bottom - top, Math.round((await stage.call('scroll', (bottom - top) / zoom, frame)) * zoom));
    await settle(false);
    await add(0, bottom);
    let moved: number;
    while ((moved = await advance()) > 0 && height < TALLEST_PAGE) {
      await settle(true);
      await add(bottom - moved, bottom);
    }
    await add(bottom, screenHeight);
    const raw = { width, height, channels: 3 } as const;
    const png = await sharp(Buffer.concat(await Promise.all(strips)), { raw }).png({ compressionLevel: 3 }).toBuffer();
    return { png, height, isCutShort: moved > 0 };
  } finally {
    await stage.callAll('endScrolling').catch(ignore);
  }
}

/** Where the page itself does not scroll, its content may lie in a large frame. */
async function findPane(stage: Stage, viewport: Box): Promise<{ frame?: Frame; pane: Pane }> {
  const own = await stage.call('startScrolling');
  for (const frame of own.range > 1 ? [] : framesIn(stage.page.mainFrame())) {
    const box = await (await frame.frameElement()).boundingBox();
    if (!box || box.y < 0 || box.width * box.height < (viewport.width * viewport.height) / 3) continue;
    const pane = await stage.call('startScrolling', undefined, frame);
    const [top, bottom] = [box.y + pane.top, Math.min(box.y + pane.bottom, viewport.height)];
    if (pane.range > 1 && bottom > top) return { frame, pane: { ...pane, top, bottom } };
  }
  return { pane: own };
}
