import type { Frame, JSHandle } from 'playwright-core';
import type { PageElement } from '../../../common/pages/elements';
import { send } from '../in-page/send';
import type { Colour } from './in-page/colours';
import type { Sighting, Sightings, Surveyor } from './in-page/surveyor';
import { TOOLS } from './in-page/tools';
import { framesIn, ifFrameAnswers, INTO_FRAME, type Handle } from './locate';
import { areaOf, placeBox, placeFrame, placeParts, type Placement } from './placement';

export interface Target extends PageElement {
  /** A plain CSS selector for it, within its own document. */
  css: string;
  /** Whether it lies in a frame. */
  framed: boolean;
  /** Whether it is one of the listed elements. */
  listed: boolean;
  /** The selectors of the listed elements that it is, holds or lies in. It is not ranked against them. */
  kin: string[];
}

/** An element in the picture, and which node of which document it is. */
export interface Seen<T extends PageElement = PageElement> {
  element: T;
  frame: Frame;
  index: number;
}

export interface Match {
  handle: Handle;
  frame: Frame;
}

interface Findings {
  elements: Seen[];
  targets: Map<Match, Seen<Target>>;
}

/** The page replaced an element between its being looked up and measured. */
export class Redrawn extends Error {
  override message = 'the page keeps replacing its elements';
}

/** Surveys a page's own document and those of its frames, and joins them in the picture's pixels. */
export class Documents {
  private readonly surveyors = new Map<Frame, Promise<JSHandle<Surveyor>>>();

  surveyorOf(frame: Frame): Promise<JSHandle<Surveyor>> {
    if (!this.surveyors.has(frame)) {
      const start = send(frame, TOOLS).then((tools) => tools.evaluateHandle((tools) => tools.createSurveyor(tools)));
      this.surveyors.set(frame, start);
    }
    return this.surveyors.get(frame)!;
  }

  /** `prefix` leads from the page to the frame. */
  async look(frame: Frame, placement: Placement, matches: Match[], canvas?: Colour, prefix = ''): Promise<Findings> {
    const own = matches.filter((match) => match.frame === frame);
    const children = await portalsOf(frame);
    const surveyor = await this.surveyorOf(frame);
    // Playwright's own encoding of large results is many times slower than JSON.
    const json = await surveyor.evaluate((surveyor, look) => JSON.stringify(surveyor.look(look)), {
      area: areaOf(placement),
      canvas,
      targets: own.map(({ handle }) => handle),
      frames: children.map(({ handle }) => handle),
    });
    if (!json) throw new Redrawn();
    const { elements, targets, frames } = JSON.parse(json) as Sightings;

    const inner = new Map<string, Findings>();
    const lookInto = async ({ frame: child }: Match, at: number) => {
      const portal = frames[at];
      const within = placeFrame(placement, portal);
      const isAskedFor = matches.some((match) => lineageOf(match.frame).includes(child));
      if (!isAskedFor && !(within.windows.length && (await ifFrameAnswers(this.surveyorOf(child))))) return;
      const path = prefix + portal.selector + INTO_FRAME;
      try {
        inner.set(portal.selector, await this.look(child, within, matches, portal.canvas, path));
      } catch (error) {
        // A frame that moved on to another document stays in the list as one picture.
        this.surveyors.delete(child);
        if (isAskedFor) throw error;
      }
    };
    await Promise.all(children.map(lookInto));

    const place = <T extends Sighting>({ index, ...sighting }: T) => ({
      frame,
      index,
      element: {
        ...sighting,
        selector: prefix + sighting.selector,
        box: placeBox(placement, sighting.box),
        parts: placeParts(placement, sighting.parts),
      },
    });
    /** A frame gives way to the elements in it. */
    const contentOf = (selector: string) =>
      inner.get(selector)?.elements.length ? inner.get(selector)!.elements : undefined;
    const placeTarget = (target: Sightings['targets'][number]): Seen<Target> => {
      const seen = place(target);
      const kin = target.kin.flatMap(
        (each) => contentOf(each)?.map(({ element }) => element.selector) ?? prefix + each,
      );
      return {
        ...seen,
        element: { ...seen.element, kin, framed: prefix !== '', listed: kin.includes(seen.element.selector) },
      };
    };
    return {
      elements: elements
        .flatMap((sighting): Seen | Seen[] => contentOf(sighting.selector) ?? place(sighting))
        .filter(({ element }) => element.parts.length),
      targets: new Map([
        ...own.map((match, at) => [match, placeTarget(targets[at])] as const),
        ...[...inner.values()].flatMap(({ targets }) => [...targets]),
      ]),
    };
  }
}

async function portalsOf(parent: Frame): Promise<Match[]> {
  const portals = await Promise.all(
    framesIn(parent).map(async (frame) => ({
      frame,
      handle: (await ifFrameAnswers(frame.frameElement())) as Handle | undefined,
    })),
  );
  return portals.flatMap(({ frame, handle }) => (handle ? { frame, handle } : []));
}

const lineageOf = (frame: Frame | null): Frame[] => (frame ? [frame, ...lineageOf(frame.parentFrame())] : []);
