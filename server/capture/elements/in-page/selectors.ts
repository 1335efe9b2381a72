import type { Option } from './census';
import type { Tools } from './tools';

export type Namer = ReturnType<typeof createNamer>;

/**
 * Gives each element a selector that matches it alone: by a trait of its own, else by role and name or by its words,
 * else within an ancestor, and by position only where siblings are alike.
 */
export function createNamer(tools: Tools, all: Element[]) {
  const { memo } = tools;
  const { parentOf, indexBy, isUnique, isUniqueIn, firstDescendants, byPosition } = tools.createCensus(tools, all);
  const traits = tools.createTraits(tools);
  const traitsOf = memo(traits.traitsOf);
  const roleOf = memo(tools.createRoles(tools, traits));
  /** A card or a row has its title among this many of its first descendants. */
  const TITLE_REACH = 12;

  /** The runs of text between its child elements, which is what Playwright's `:text-is` compares. */
  function wordsOf(element: Element): string[] {
    let words = '';
    for (let node = element.firstChild; node; node = node.nextSibling)
      if (node.nodeType !== Node.COMMENT_NODE) words += node.nodeType === Node.TEXT_NODE ? node.nodeValue : '\0';
    const runs = words
      .replace(/[\u200b\u00ad]/g, '')
      .replace(/\s+/g, ' ')
      .split('\0');
    return [...new Set(runs.map((run) => run.trim()).filter(Boolean))];
  }

  const traitKeys = (element: Element) => [...traitsOf(element).best, ...traitsOf(element).lesser];
  const roleKeys = (element: Element) => roleOf(element)?.keys ?? [];
  const wordKeys = (element: Element) => wordsOf(element).map((words) => `${element.localName} ${words}`);
  const byTraits = (element: Element, keys = traitKeys(element)) => keys.map((key) => indexBy(traitKeys)(element, key));

  const byWords = memo((element: Element): Option | undefined => {
    const [words] = wordsOf(element);
    // Words with figures in them are data, which differs from one visit to the next.
    if (!words || /\d/.test(words) || !/\p{L}/u.test(words) || !traits.isSayable(words)) return undefined;
    if (element.closest('head, script, style, noscript, textarea, [contenteditable]')) return undefined;
    const text = `${CSS.escape(element.localName)}:text-is(${traits.quote(words)})`;
    return indexBy(wordKeys)(element, `${element.localName} ${words}`, text);
  });

  function byName(element: Element): Option | undefined {
    const role = roleOf(element);
    return role?.selector ? indexBy(roleKeys)(element, role.keys[0], role.selector) : byWords(element);
  }

  const anchorByTrait = memo((element: Element) => byTraits(element).find(isUnique)?.text);

  /** Such as `tr:has(td:text-is("Oslo"))`, which stays right when rows are added or sorted. */
  const anchorByTitle = memo((element: Element): string | undefined => {
    const title = firstDescendants(element, TITLE_REACH).find((each) => byWords(each) && isUnique(byWords(each)!));
    if (!title) return undefined;
    const rivals: string[] = [];
    for (let each = parentOf(title); each; each = parentOf(each)) if (each !== element) rivals.push(...traitKeys(each));
    const trait = traitKeys(element).find((key) => !rivals.includes(key));
    return trait && `${trait}:has(${byWords(title)!.text})`;
  });

  /** Names an element within the nearest ancestor that `anchorOf` can name, or else the highest that will do. */
  function createScoper(anchorOf: (element: Element) => string | undefined) {
    const pathOf = memo((element: Element): string => anchorOf(element) ?? scoped(element, byTraits(element)));
    function scoped(element: Element, options: Option[]): string {
      let best: [Element, Option] | undefined;
      for (let scope = parentOf(element); scope; scope = parentOf(scope)) {
        options = options.filter((option) => isUniqueIn(scope, option));
        if (!options.length) break;
        best = [scope, options[0]];
        if (anchorOf(scope)) break;
      }
      if (best) return `${pathOf(best[0])}${best[1].text.startsWith('role=') ? ' >> ' : ' '}${best[1].text}`;
      const parent = parentOf(element);
      return parent ? byPosition(element, pathOf(parent)) : ':root';
    }
    return { pathOf, scoped };
  }
  const { scoped } = createScoper((element) => anchorByTrait(element) ?? anchorByTitle(element));

  function selectorOf(element: Element): string {
    const { best, lesser } = traitsOf(element);
    const options = byTraits(element, best);
    const own = options.find(isUnique);
    if (own) return own.text;
    const name = byName(element);
    // The bare tag gives way to the name, since it is the first to match something new.
    if (name) options.splice(-1, 0, name);
    options.push(...byTraits(element, lesser));
    return options.find(isUnique)?.text ?? scoped(element, options);
  }

  return { selectorOf, cssOf: createScoper(anchorByTrait).pathOf, idsOf: traits.idsOf };
}
