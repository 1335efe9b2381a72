import type { Tools } from '../elements/in-page/tools';

export type StyleTree = ReturnType<typeof createStyleTree>;

/** Runs in the page. It remembers what it reads, so each change of style needs a new one. */
export function createStyleTree(tools: Tools) {
  const tree = tools.createTree(tools);
  const { background } = tools.createColours(tools, tree, undefined);
  return {
    ...tree,
    allElements: tools.allElements,
    around: tools.around,
    /** From the element itself up to the root. */
    lineage: tree.inherited<Element[]>([], (element, above) => [element, ...above]),
    /** The alpha of the background's colour. */
    fillOf: (element: Element) => background(element).fill[3],
  };
}
