import type * as maps from '../../../../common/base/maps';

/** Where a compiler says that a tag starts. `line` counts from 1 and `column` from 0. */
export interface Mark {
  file: string;
  line: number;
  column: number;
  /** An element's name. A component has none. */
  name?: string;
}

/** What a framework's development build knows of an element, or of one use of a component. */
export interface Link {
  mark?: Mark;
  /** The lines of the stack trace that created it, the innermost first. */
  calls?: string[];
  /** The index of the use of the component that renders it. */
  outer?: number;
}

export interface Clues {
  links: Link[];
  /** For each element, the index of its link, or else the kind of file in which its tag has to be looked for. */
  starts: (number | 'vue' | 'astro' | 'html')[];
}

/** A fiber of React, or its record of a server component. */
interface Fiber {
  type?: unknown;
  _debugStack?: Error;
  debugStack?: Error;
  _debugSource?: { fileName: string; lineNumber: number; columnNumber: number };
  _debugOwner?: Fiber;
  owner?: Fiber;
}

interface SvelteBlock extends Mark {
  type: string;
  parent?: SvelteBlock;
}

type Marked = Element & { __svelte_meta?: { loc: Mark; parent?: SvelteBlock }; __vnode?: object };

export function readClues(elements: Element[], { memo }: Pick<typeof maps, 'memo'>): Clues {
  const links: Link[] = [];
  const add = (link: Link) => links.push(link) - 1;
  const markup = document.querySelector('script[src*="dev-toolbar"]') ? 'astro' : 'html';

  const ofFiber = memo((fiber: Fiber | undefined): number | undefined => {
    if (!fiber) return undefined;
    const outer = ofFiber(fiber._debugOwner ?? fiber.owner);
    const { _debugSource: at, type } = fiber;
    // Up to React 18, the compiler writes down the place.
    const name = typeof type === 'string' ? type : undefined;
    if (at) return add({ mark: { file: at.fileName, line: at.lineNumber, column: at.columnNumber - 1, name }, outer });
    // The stack has a title and React's own function, and ends at the call of the component.
    const [stack] = ((fiber._debugStack ?? fiber.debugStack)?.stack ?? '').split(/.*react.stack.bottom.frame/);
    const calls = stack
      .split('\n')
      .slice(2)
      .filter((call) => call && !call.includes('node_modules'));
    return calls.length ? add({ calls, outer }) : outer;
  });

  /** The use of the component in `file`. Those that only render a snippet of that file are passed over. */
  function useOf(file: string, block: SvelteBlock | undefined): number | undefined {
    for (let inner = file; block; inner = block.file, block = block.parent)
      if (block.type === 'component' && inner === file && block.file !== file) return ofBlock(block);
    return undefined;
  }
  const ofSvelte = ({ file, line, column }: Mark, parent?: SvelteBlock, name?: string) =>
    add({ mark: { file, line, column, name }, outer: useOf(file, parent) });
  const ofBlock = memo((block: SvelteBlock): number => ofSvelte(block, block.parent));

  /** Markup that was set as a string has no marks of its own, and comes from the nearest element that has. */
  const startOf = memo((element: Marked | null | undefined): Clues['starts'][number] => {
    if (!element) return markup;
    const fiber = Object.entries(element).find(([key]) => key.startsWith('__reactFiber$'));
    if (fiber) return ofFiber(fiber[1] as Fiber) ?? markup;
    const { __svelte_meta: svelte } = element;
    if (svelte) return ofSvelte(svelte.loc, svelte.parent, element.localName);
    if (element.__vnode) return 'vue';
    return startOf(element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host);
  });

  return { starts: elements.map(startOf), links };
}
