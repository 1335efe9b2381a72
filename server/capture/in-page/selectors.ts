import type { Tree } from './tree';

/**
 * Names elements by what survives an edit or a rebuild: ids, test ids, attributes, tags and class names, and
 * position only as a last resort. As in Playwright, a selector reaches into open shadow roots.
 */
export function createNamer({ roots }: Tree) {
  const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy'];
  /** What React, component libraries and CSS-in-JS make up, which changes from one render or build to the next. */
  const GENERATED = /[:«]|\d{3}|^_r_|^(css|sc|jsx|svelte|radix|headlessui|mui|react-aria|base-ui|v)-|^ember\d/i;
  const STATES = /^(is-.*|active|selected|current|open|focus|hover|visible)$/;

  const counts = new Map<string, number>();
  function isUnique(selector: string): boolean {
    if (!counts.has(selector))
      counts.set(
        selector,
        roots.reduce((sum, root) => sum + root.querySelectorAll(selector).length, 0),
      );
    return counts.get(selector) === 1;
  }

  function traitsOf(element: Element): string[] {
    const tag = CSS.escape(element.localName);
    const attributes = (prefix: string, names: string[]) =>
      names.flatMap((name) => {
        const value = element.getAttribute(name);
        return value && /^\P{Cc}{1,60}$/u.test(value) ? `${prefix}[${name}="${value.replace(/["\\]/g, '\\$&')}"]` : [];
      });
    // A long list of classes is utilities, which change whenever the look does.
    const [name = ''] = element.classList.length <= 3 ? element.classList : [];
    const isLasting = /^[a-z][a-z_-]+$/.test(name) && !GENERATED.test(name) && !STATES.test(name);
    return [
      ...(element.id && !GENERATED.test(element.id) ? [`#${CSS.escape(element.id)}`] : []),
      ...attributes('', TEST_IDS),
      ...attributes(tag, ['name', 'href', 'for', 'aria-label', 'alt']),
      ...(isLasting ? [`${tag}.${name}`] : []),
      tag,
    ];
  }

  function selectorOf(element: Element): string {
    const traits = traitsOf(element);
    const own = traits.find(isUnique);
    const parent = element.parentElement ?? (element.parentNode as ShadowRoot).host;
    if (own || !parent) return own ?? ':root';

    // querySelectorAll does not cross shadow roots, so where there are any it cannot prove a descendant unique.
    for (let anchor = element.parentElement; anchor && roots.length === 1; anchor = anchor.parentElement) {
      const scope = traitsOf(anchor).find(isUnique);
      const scoped = scope && traits.map((trait) => `${scope} ${trait}`).find(isUnique);
      if (scoped) return scoped;
      if (scope) break;
    }
    const siblings = [...element.parentNode!.children].filter(({ localName }) => localName === element.localName);
    const step =
      traits.find((trait) => !siblings.some((sibling) => sibling !== element && sibling.matches(trait))) ??
      `${traits.at(-1)}:nth-of-type(${siblings.indexOf(element) + 1})`;
    return `${selectorOf(parent)} > ${step}`;
  }

  return (element: Element) => ({
    selector: selectorOf(element),
    id: element.getAttribute('id') || undefined,
    testId: TEST_IDS.map((name) => element.getAttribute(name)).find(Boolean) ?? undefined,
  });
}
