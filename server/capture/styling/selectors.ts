/**
 * Runs in the page. Lists ever narrower CSS selectors for an element, since a style sheet also reaches the page's
 * frames. In a shadow root it reaches only a named part, so there they are those of the host, and `part` follows them.
 */
export function narrowings(
  element: Element,
  _: unknown,
  known: { own: string; asked: string },
): { selectors: string[]; part: string } {
  const placeOf = (each: Element) =>
    `${CSS.escape(each.localName)}:nth-child(${[...each.parentNode!.children].indexOf(each) + 1})`;
  const pathOf = (each: Element): string =>
    each.parentElement ? `${pathOf(each.parentElement)} > ${placeOf(each)}` : ':root';

  const root = element.getRootNode();
  if (!(root instanceof ShadowRoot)) {
    // The user knows the selector that they gave, but it may be one that only Playwright reads.
    const plain = [known.asked, known.own].filter((each) => CSS.supports(`selector(${each})`) && element.matches(each));
    return { selectors: [...plain, pathOf(element)], part: '' };
  }
  const { host } = root;
  if (!element.part.length || host.getRootNode() !== document) return { selectors: [], part: '' };
  return {
    selectors: [...(host.id ? [`#${CSS.escape(host.id)}`] : []), CSS.escape(host.localName), pathOf(host)],
    part: `::part(${[...element.part].map((name) => CSS.escape(name)).join(' ')})`,
  };
}

/** Runs in the page. */
export function countMatches(selectors: string[]): number[] {
  return selectors.map((selector) => document.querySelectorAll(selector).length);
}
