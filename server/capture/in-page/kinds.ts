import type { ElementKind } from '../../../common/pages/elements';
import type { Tree } from './tree';

/** The elements that people would name, in document order. A control stands for the text and pictures in it. */
export function classify({
  styleOf,
  childrenOf,
  isInline,
  isBoxless,
  ownTexts,
  textsOf,
}: Tree): Map<Element, ElementKind> {
  const CONTROLS: [ElementKind, string][] = [
    [
      'button',
      'button, summary, [role=button], [role=tab], [role=menuitem], input:is([type=button], [type=submit], [type=reset], [type=image])',
    ],
    ['link', 'a[href], [role=link]'],
    [
      'field',
      'input, select, textarea, [contenteditable=""], [contenteditable=true], [role=textbox], [role=combobox], [role=checkbox], [role=radio], [role=switch], [role=slider]',
    ],
  ];
  const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role=heading]';
  const IMAGES = 'img, svg, video, canvas, iframe, embed, object, [role=img]';

  const controlKind = (element: Element) => CONTROLS.find(([, selector]) => element.matches(selector))?.[0];
  const isPlain = (element: Element) => !controlKind(element) && !element.matches(IMAGES);
  const isRun = (element: Element) => isInline(element) && isPlain(element);

  function kindOf(element: Element, partOfText: boolean): ElementKind | undefined {
    if (element.matches(IMAGES)) return 'image';
    if (partOfText || isBoxless(element)) return undefined;
    if (element.matches(HEADINGS) && textsOf(element, isPlain).length) return 'heading';
    // Where one child holds all the text, that child is the block: it is the one with the id or class.
    const runs = childrenOf(element).filter((child) => isRun(child) && textsOf(child, isRun).length);
    if (ownTexts(element).length || runs.length > 1) return 'text';
    return element !== document.body && styleOf(element).backgroundImage.includes('url(') ? 'image' : undefined;
  }

  const kinds = new Map<Element, ElementKind>();
  function visit(element: Element, within?: ElementKind): void {
    const inControl = CONTROLS.some(([kind]) => kind === within);
    const partOfText = within === 'heading' || (within === 'text' && isInline(element));
    const kind = controlKind(element) ?? (inControl ? undefined : kindOf(element, partOfText));
    if (kind) kinds.set(element, kind);
    if (element.matches(IMAGES)) return;
    for (const child of childrenOf(element)) visit(child, kind ?? (inControl || partOfText ? within : undefined));
  }
  visit(document.body ?? document.documentElement);
  return kinds;
}

/** What a person would call it. Never what was typed into a field. */
export function labelOf(element: Element): string {
  const input = element instanceof HTMLInputElement ? element : undefined;
  const isField = element.matches('input, select, textarea, [contenteditable]');
  const candidates = [
    input && /^(button|submit|reset)$/.test(input.type) ? input.value : '',
    isField ? (element as HTMLInputElement).labels?.[0]?.innerText : (element as HTMLElement).innerText,
    ...['aria-label', 'alt', 'placeholder', 'title', 'name'].map((name) => element.getAttribute(name)),
    element.querySelector('[alt]')?.getAttribute('alt'),
    element.querySelector('slot') && (element.getRootNode() as ShadowRoot).host?.textContent,
  ];
  const label = candidates.find((text) => text?.trim()) ?? '';
  return [...label.replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, 120).join('');
}
