import type { Box } from '../../../../common/geometry/types';
import type { PageElement } from '../../../../common/pages/elements';
import type { Colour } from './colours';
import type { Namer } from './selectors';
import type { Tools } from './tools';

export interface Sighting extends PageElement {
  /** Its place in the surveyor's `seen`. */
  index: number;
}

export interface TargetSighting extends Sighting {
  css: string;
  /** The selectors of the listed elements that it is, holds or lies in. */
  kin: string[];
}

/** A frame's element, and how the document in it lies in this one. */
export interface Portal extends Sighting {
  content: Box & { scaleX: number; scaleY: number };
  canvas?: Colour;
}

export interface Look {
  /** What the screenshot shows, in CSS pixels from the viewport's corner. */
  area: Box;
  /** The colour behind the document, if it is one colour. */
  canvas?: Colour;
  targets: Element[];
  frames: Element[];
}

export interface Sightings {
  /** Those that show. */
  elements: Sighting[];
  /** One for each that was asked about, with no parts if it does not show. */
  targets: TargetSighting[];
  frames: Portal[];
}

export type Surveyor = ReturnType<typeof createSurveyor>;

/** Lists the elements of one document. An element keeps its selector from one look to the next. */
export function createSurveyor(tools: Tools) {
  const seen: Element[] = [];
  const names = new Map<Element, { selector: string; index: number }>();
  let known: { all: Element[]; namer: Namer } | undefined;

  function namerOf(all: Element[]): Namer {
    if (known?.all.length !== all.length || known.all.some((element, i) => element !== all[i]))
      known = { all, namer: tools.createNamer(tools, all) };
    return known.namer;
  }

  /** Gives nothing if the page has replaced an element since it was looked up. */
  function look({ area, canvas, targets, frames }: Look): Sightings | undefined {
    if ([...targets, ...frames].some(({ isConnected }) => !isConnected)) return undefined;
    const all = tools.allElements();
    const namer = namerOf(all);
    const tree = tools.createTree(tools);
    const inView = all.filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const touches = right >= area.x && left < area.x + area.width && bottom >= area.y && top < area.y + area.height;
      return touches && (right > left || bottom > top);
    });
    const wanted = new Set<Element>();
    for (const element of [...inView, ...targets, ...frames])
      for (let each: Element | undefined = element; each && !wanted.has(each); each = tree.parentOf(each))
        wanted.add(each);

    const colours = tools.createColours(tools, tree, canvas);
    const surfaces = tools.findSurfaces(tools, tree, colours, inView, area);
    const paint = tools.createPaint(tools, tree, colours, surfaces);
    const clips = tools.createClips(tools, tree);
    const kinds = tools.classify(tools, tree, paint, wanted);
    const shapeOf = tools.createShaper(tools, tree, paint, clips);
    const probe = tools.createProbe(tools, tree, clips, surfaces, all, area);

    const tests = [...new Set([...kinds.keys(), ...targets, ...frames])].map((element) => {
      const shape = shapeOf(element, kinds.get(element));
      const box = tools.around(shape) ?? tree.boxOf(element);
      return { element, box, test: probe.prepare(element, shape, kinds.get(element)) };
    });
    const contents = frames.map((frame) => tools.contentBoxOf(tree, frame));
    let places: Map<Element, { box: Box; parts: Box[] }>;
    try {
      places = new Map(tests.map(({ element, box, test }) => [element, { box, parts: test() }]));
    } finally {
      probe.restore();
    }

    const describe = tools.memo((element: Element): Sighting => {
      if (!names.has(element))
        names.set(element, { selector: namer.selectorOf(element), index: seen.push(element) - 1 });
      const kind = kinds.get(element);
      const { box, parts } = places.get(element)!;
      return {
        ...names.get(element)!,
        ...namer.idsOf(element),
        kind: kind ?? 'text',
        text: tools.labelOf(tools, element, kind),
        box,
        parts: tools.around(parts) ? parts : [],
      };
    });
    const listed = [...kinds.keys()].filter((element) => tools.around(places.get(element)!.parts));
    const kinOf = (target: Element) =>
      listed
        .filter((each) => tree.holds(each, target) || tree.holds(target, each))
        .map((each) => describe(each).selector);
    return {
      elements: listed.map(describe),
      targets: targets.map((target) => ({ ...describe(target), css: namer.cssOf(target), kin: kinOf(target) })),
      frames: frames.map((frame, i) => ({ ...describe(frame), content: contents[i], canvas: colours.groundOf(frame) })),
    };
  }

  return { look, seen };
}
