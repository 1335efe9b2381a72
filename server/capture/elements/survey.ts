import type { ElementHandle, Locator, Page } from 'playwright-core';
import { messageOf } from '../../../common/base/errors';
import type { Box } from '../../../common/geometry/types';
import type { PageElement } from '../../../common/pages/elements';
import type { Target } from '../in-page/survey';
import { sendTools } from '../in-page/tools';
import { locate } from './locate';

export type { Target };
/** The one element that a selector or locator means, or why there is none. */
export type Found = Target | { fault: string };

/** What one screenshot shows. */
export interface View {
  /** In CSS pixels from the viewport's corner. */
  area: Box;
  /** Where the area's corner lies in the whole picture. */
  at?: { x: number; y: number };
  /** Pixels of the picture for each CSS pixel. */
  zoom: number;
}

/** Lists the elements of a page, and finds those that were asked for. */
export class Survey {
  private result = { elements: [] as PageElement[], targets: [] as Found[] };

  constructor(
    private readonly page: Page,
    private readonly wanted: (string | Locator)[] = [],
  ) {}

  async look({ area, zoom }: View): Promise<void> {
    const matches = await Promise.all(
      this.wanted.map((each) =>
        (typeof each === 'string' ? locate(this.page, each)[0] : each)
          .elementHandles()
          .catch((error: unknown) => ({ fault: `cannot be looked up: ${messageOf(error).split('\n')[0]}` })),
      ),
    );
    const tools = await sendTools(this.page.mainFrame());
    const { elements, targets } = await tools.evaluate((tools, request) => tools.survey(tools, request), {
      area,
      zoom,
      targets: matches.flatMap((found) => ('fault' in found ? [] : (found as ElementHandle<Element>[]))),
    });
    const found = matches.map((found) => ('fault' in found ? found : choose(targets.splice(0, found.length))));
    this.result = { elements, targets: found };
  }

  finish(_options: { roots?: string[] } = {}): Promise<{ elements: PageElement[]; targets: Found[] }> {
    return Promise.resolve(this.result);
  }
}

/** Responsive pages often hold an element twice and show one. */
function choose(matches: Target[]): Found {
  const shown = matches.filter(({ parts }) => parts.length);
  if (shown.length > 1)
    return { fault: `matches ${shown.length} visible elements, such as ${shown[0].selector} and ${shown[1].selector}` };
  return shown[0] ?? matches[0] ?? { fault: 'matches nothing on the page' };
}
