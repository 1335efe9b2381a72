import pRetry from 'p-retry';
import type { Page } from 'playwright-core';
import { SaliencyError } from '../../../common/base/errors';
import { TOOLS } from '../elements/in-page/tools';
import { findMatches, ifFrameAnswers, type Handle } from '../elements/locate';
import type { Target } from '../elements/survey';
import { send } from '../in-page/send';
import { firstLayerOf } from './layers';
import { readLayouts } from './layout';
import { readLook } from './look';
import { readPageStyle, type PageStyle } from './palette';
import { countMatches, narrowings } from './selectors';
import { createStyleTree } from './tree';

const READERS = { firstLayerOf, narrowings, readLayouts, readLook, readPageStyle };
/** The colours of the page around a frame count only where the frame has next to none. */
const OUTER_WEIGHT = 0.02;
type Readers = typeof READERS;
type Given<Name extends keyof Readers> = Parameters<Readers[Name]>[2];

/** An element of a live page that is being restyled. Each method reads it as it is now. */
export type Subject = Awaited<ReturnType<typeof openSubject>>;

/** `asked` is the selector that it was found by. */
export async function openSubject(page: Page, target: Target, asked: string) {
  /** The element is looked up each time, since a page may replace it, or reload. */
  function read<Name extends keyof Readers>(
    name: Name,
    given?: Given<Name>,
    selector = target.selector,
  ): Promise<ReturnType<Readers[Name]>> {
    const attempt = async () => {
      const element = (await findMatches(page, selector)).at(0);
      const json = element && (await readInPage(element, name, given));
      if (!json) throw new SaliencyError('input', `${asked} left the page while it was being measured`);
      return (JSON.parse(json) as [ReturnType<Readers[Name]>])[0];
    };
    return pRetry(attempt, { retries: 10, minTimeout: 20, factor: 1 });
  }

  const { selectors, part } = await read('narrowings', { own: target.css, asked });
  return {
    /** A CSS selector for it. Empty where no style sheet of the page reaches it. */
    selector: selectors.length ? (await leastShared(page, selectors)) + part : '',
    layer: await read('firstLayerOf'),
    look: () => read('readLook'),
    /** The layout around it now, and with a further style sheet. */
    layouts: (css: string) => read('readLayouts', css),
    async pageStyle(): Promise<PageStyle> {
      const own = await read('readPageStyle');
      const around = target.framed ? (await read('readPageStyle', undefined, ':root')).colours : [];
      return {
        ...own,
        colours: [
          ...own.colours,
          ...around.map(([colour, weight]): [string, number] => [colour, OUTER_WEIGHT * weight]),
        ],
      };
    },
  };
}

/** Gives JSON, since Playwright's own encoding of large results is many times slower. */
async function readInPage(element: Handle, name: keyof Readers, given: unknown): Promise<string | false> {
  const tools = await send((await element.ownerFrame())!, { ...TOOLS, ...READERS, createStyleTree });
  return tools.evaluate(
    (tools, { element, name, given }) =>
      element.isConnected && JSON.stringify([tools[name](element, () => tools.createStyleTree(tools), given as never)]),
    { element, name, given },
  );
}

/** The first of the selectors that matches the fewest elements in all frames together. */
async function leastShared(page: Page, selectors: string[]): Promise<string> {
  // A frame that has not loaded has no address, and a script would wait for it.
  const loaded = page.frames().filter((frame) => frame.url());
  const counts = await Promise.all(loaded.map((frame) => ifFrameAnswers(frame.evaluate(countMatches, selectors))));
  const totals = selectors.map((_, index) => counts.reduce((sum, each) => sum + (each?.[index] ?? 0), 0));
  return selectors[totals.indexOf(Math.min(...totals))];
}
