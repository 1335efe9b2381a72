import pRetry from 'p-retry';
import type { Locator, Page } from 'playwright-core';
import { messageOf } from '../../../common/base/errors';
import { groupBy } from '../../../common/base/maps';
import type { Box } from '../../../common/geometry/types';
import type { PageElement } from '../../../common/pages/elements';
import { filesOf, type SourceFiles } from '../source/files';
import { findOrigins } from '../source/origins';
import { Documents, Redrawn, type Match, type Seen, type Target } from './documents';
import type { Colour } from './in-page/colours';
import { choose, Joined, type Found } from './joining';
import { findMatches, INTO_FRAME, type Handle } from './locate';

export type { Found, Target };

/** What one screenshot shows. */
export interface View {
  /** In CSS pixels from the viewport's corner. */
  area: Box;
  /** Where the area's corner lies in the whole picture. */
  at?: { x: number; y: number };
  /** Pixels of the picture for each CSS pixel. */
  zoom: number;
}

const WHITE: Colour = [255, 255, 255, 1];

/** Lists the elements of a page and of its frames, and finds those that were asked for. */
export class Survey {
  private readonly documents = new Documents();
  private readonly elements = new Joined<PageElement>();
  private readonly targets: { wanted: string | Locator; matches: Joined<Target>; fault?: string }[];

  constructor(
    private readonly page: Page,
    targets: (string | Locator)[] = [],
  ) {
    this.targets = targets.map((wanted) => ({ wanted, matches: new Joined() }));
  }

  /** Call it once for each screenshot, while the page stands as it did then. */
  async look({ area, at = { x: 0, y: 0 }, zoom }: View): Promise<void> {
    const placement = {
      x: at.x - area.x * zoom,
      y: at.y - area.y * zoom,
      scaleX: zoom,
      scaleY: zoom,
      windows: [{ ...at, width: area.width * zoom, height: area.height * zoom }],
    };
    const attempt = async () => {
      const matches = await Promise.all(this.targets.map((target) => this.resolve(target)));
      const found = await this.documents.look(this.page.mainFrame(), placement, matches.flat(), WHITE);
      for (const seen of found.elements) this.elements.add(seen);
      this.targets.forEach((target, i) => {
        for (const seen of matches[i].flatMap((match) => found.targets.get(match) ?? [])) target.matches.add(seen);
      });
    };
    await pRetry(attempt, { retries: 20, minTimeout: 0, shouldRetry: ({ error }) => error instanceof Redrawn });
  }

  /** Elements get their source lines from the files under `roots`. */
  async finish({ roots = [] }: { roots?: string[] } = {}): Promise<{ elements: PageElement[]; targets: Found[] }> {
    if (roots.length) await this.addOrigins(filesOf(this.page, roots));
    const elements = this.elements.all.map(({ element }) => element);
    // A frame is listed as a picture on a screenful where none of its elements shows.
    const opened = new Set(elements.map(({ selector }) => selector.split(INTO_FRAME).slice(0, -1).join(INTO_FRAME)));
    return {
      elements: elements.filter(({ selector }) => !opened.has(selector)),
      targets: this.targets.map(({ matches, fault }) =>
        fault ? { fault } : choose(matches.all.map(({ element }) => element)),
      ),
    };
  }

  private async addOrigins(files: SourceFiles): Promise<void> {
    const all = [this.elements, ...this.targets.map(({ matches }) => matches)].flatMap<Seen>(({ all }) => all);
    const inFrames = [...groupBy(all, ({ frame }) => frame)].map(async ([frame, seen]) => {
      const surveyor = await this.documents.surveyorOf(frame);
      const origins = await findOrigins(frame, await surveyor.evaluateHandle(({ seen }) => seen), files);
      for (const { element, index } of seen) Object.assign(element, origins[index]);
    });
    // The capture is whole without its source lines, as when the page has moved on since.
    await Promise.allSettled(inFrames);
  }

  private async resolve(target: Survey['targets'][number]): Promise<Match[]> {
    const { wanted } = target;
    try {
      const handles = await (typeof wanted === 'string' ? findMatches(this.page, wanted) : wanted.elementHandles());
      const matches = (handles as Handle[]).map(async (handle) => ({
        handle,
        frame: (await handle.ownerFrame()) ?? this.page.mainFrame(),
      }));
      return await Promise.all(matches);
    } catch (error) {
      const [cause] = messageOf(error).split('\n');
      target.fault = `cannot be looked up: ${cause.replace(/^\w+\.\w+: (Error: )?/, '')}`;
      return [];
    }
  }
}
