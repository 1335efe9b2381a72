/** What a framework's development build leaves on an element. Each list runs from the element out through its components. */
export type Clue =
  | { kind: 'calls'; calls: string[] }
  | { kind: 'places'; places: { file: string; line: number }[] }
  | { kind: 'vue' | 'html' };

/** A fiber of React, or its record of a server component. */
interface Fiber {
  _debugStack?: Error;
  debugStack?: Error;
  _debugSource?: { fileName: string; lineNumber: number };
  _debugOwner?: Fiber;
  owner?: Fiber;
}

interface SvelteBlock {
  type: string;
  file: string;
  line: number;
  parent?: SvelteBlock;
}

interface SvelteMeta {
  loc: { file: string; line: number; char?: number };
  parent?: SvelteBlock;
}

export function readClues(elements: Element[]): Clue[] {
  const MOST_OWNERS = 20;

  function ofReact(fiber: Fiber | undefined): Clue | undefined {
    const owners: Fiber[] = [];
    for (; fiber && owners.length < MOST_OWNERS; fiber = fiber._debugOwner ?? fiber.owner) owners.push(fiber);
    // Up to React 18, the compiler writes down the place.
    const places = owners.flatMap(({ _debugSource: at }) => (at ? { file: at.fileName, line: at.lineNumber } : []));
    if (places.length) return { kind: 'places', places };
    // The stack has a title, then React's own function, then its caller.
    const calls = owners.flatMap((each) => (each._debugStack ?? each.debugStack)?.stack?.split('\n', 3)[2] ?? []);
    return calls.length ? { kind: 'calls', calls } : undefined;
  }

  function ofSvelte({ loc, parent }: SvelteMeta): Clue {
    // Svelte 4, which also gives `char`, counts lines from 0.
    const places = [{ file: loc.file, line: loc.line + Number('char' in loc) }];
    for (let block = parent; block && places.length < MOST_OWNERS; block = block.parent)
      if (block.type === 'component' && block.file !== places.at(-1)!.file)
        places.push({ file: block.file, line: block.line });
    return { kind: 'places', places };
  }

  /** Markup that was set as a string has no marks of its own, and comes from the nearest element that has. */
  function clueOf(element: Element | null | undefined): Clue {
    if (!element) return { kind: 'html' };
    const marks = element as unknown as Record<string, unknown>;
    const fiber = Object.keys(element).find((key) => key.startsWith('__reactFiber$'));
    if (fiber) return ofReact(marks[fiber] as Fiber) ?? { kind: 'html' };
    if (marks.__svelte_meta) return ofSvelte(marks.__svelte_meta as SvelteMeta);
    if (marks.__vnode) return { kind: 'vue' };
    return clueOf(element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host);
  }

  return elements.map(clueOf);
}
