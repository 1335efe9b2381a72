import type { StyleTree } from './tree';

/**
 * Runs in the page. `own` tells an element from the others in its document or shadow root, but a style sheet reaches
 * all of those. So this lists it with ever narrower selectors, which may tell the element from those of other roots.
 */
export function narrowings(element: Element, { own, asked }: { own: string; asked: string }): string[] {
  const tagOf = ({ localName }: Element) => CSS.escape(localName);
  const placeOf = (each: Element) => `${tagOf(each)}:nth-child(${[...each.parentNode!.children].indexOf(each) + 1})`;
  const pathOf = (each: Element): string[] => [
    ...(each.parentElement ? pathOf(each.parentElement) : []),
    placeOf(each),
  ];

  const root = element.getRootNode();
  // The user knows the selector that they gave, but it may be one of Playwright's.
  const given = CSS.supports(`selector(${asked})`) && element.matches(asked) ? [asked] : [];
  if (!(root instanceof ShadowRoot)) return [...given, own, `:root ${own}`, pathOf(element).join(' > ')];
  const { host } = root;
  const named = [...host.attributes].map(({ name, value }) => `[${CSS.escape(name)}="${CSS.escape(value)}"]`);
  const hosts = [
    ...(host.id ? [`#${CSS.escape(host.id)}`] : []),
    tagOf(host),
    ...named.map((attribute) => tagOf(host) + attribute),
    placeOf(host) + named.join(''),
  ];
  return hosts.map((each) => `:host(${each}) ${own}`);
}

/** Runs in the page. */
export function countMatches({ allElements }: StyleTree, selectors: string[]): number[] {
  const roots = [document, ...allElements().flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  return selectors.map((selector) => roots.reduce((sum, root) => sum + root.querySelectorAll(selector).length, 0));
}
