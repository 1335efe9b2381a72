import type { ElementKind } from '../../../../common/pages/elements';
import type { Paint } from './paint';
import type { Tools } from './tools';
import type { Tree } from './tree';

/**
 * The elements that people would name, in document order. A control stands for the text and pictures in it.
 * Only those in `wanted` are visited, so it must hold the ancestors of each.
 */
export function classify({ memo }: Tools, tree: Tree, paint: Paint, wanted: Set<Element>): Map<Element, ElementKind> {
  const { styleOf, childrenOf, isInline, ownTexts, textsOf } = tree;
  const CONTROLS: [ElementKind, string][] = [
    [
      'button',
      'button, summary, [role=button], [role=tab], [role=menuitem], input:is([type=button], [type=submit], [type=reset], [type=image])',
    ],
    ['link', 'a[href], [role=link]'],
    [
      'field',
      'input, select, textarea, [contenteditable]:not([contenteditable=false]), [role=textbox], [role=combobox], [role=checkbox], [role=radio], [role=switch], [role=slider]',
    ],
  ];
  const ANY_CONTROL = CONTROLS.map(([, selector]) => selector).join();
  const HEADINGS = 'h1, h2, h3, h4, h5, h6, [role=heading]';
  const IMAGES = 'img, svg, video, canvas, iframe, frame, embed, object, [role=img]';
  /** Anything higher that takes a click is a card or a backdrop, whose content is listed instead. */
  const HIGHEST_BUTTON = 160;
  const LARGEST_TILE = 96;

  const isImage = memo((element: Element) => element.matches(IMAGES));

  /** Whether it holds a line or two, and nothing that is listed for its own sake. */
  function isSmall(element: Element): boolean {
    if (tree.boxOf(element).height > HIGHEST_BUTTON || element.querySelector(`${ANY_CONTROL}, ${HEADINGS}`))
      return false;
    return new Set(textsOf(element, () => true).map((text) => text.parentNode)).size <= 2;
  }

  /** React and its kin set `onclick` on whatever has a handler. */
  function actsAsButton(element: Element): boolean {
    const parent = tree.parentOf(element);
    const points = (each: Element) => styleOf(each).cursor === 'pointer';
    if (!parent || !((element as HTMLElement).onclick || (points(element) && !points(parent)))) return false;
    if (isImage(element) || element.matches(`body, tr, th, ${HEADINGS}`) || tree.isBoxless(element)) return false;
    return isSmall(element) && (element.localName !== 'label' || paint.isPainted(element));
  }

  const controlKind = memo((element: Element): ElementKind | undefined => {
    if (element.matches(ANY_CONTROL)) return CONTROLS.find(([, selector]) => element.matches(selector))![0];
    return actsAsButton(element) ? 'button' : undefined;
  });
  const isPlain = (element: Element) => !controlKind(element) && !isImage(element);
  const isRun = (element: Element) => isInline(element) && isPlain(element);
  /** A badge whose words are in a child, perhaps beside an icon. */
  const wrapsBadge = (element: Element) =>
    paint.isPainted(element) &&
    isSmall(element) &&
    paint.isBadge(element) &&
    textsOf(element, (child) => isPlain(child) && !paint.isPainted(child)).length === 1;

  /** An icon on a small painted tile. */
  function wrapsIcon(element: Element): boolean {
    const [icon, second] = childrenOf(element);
    if (!icon || second || !isImage(icon) || ownTexts(element).length) return false;
    const { width, height } = tree.boxOf(element);
    return Math.max(width, height) <= LARGEST_TILE && paint.isPainted(element);
  }

  function kindOf(element: Element, partOfText: boolean): ElementKind | undefined {
    if (isImage(element) || wrapsIcon(element)) return 'image';
    if (tree.isBoxless(element)) return undefined;
    if (partOfText) return paint.isBadge(element) ? 'text' : undefined;
    if (element.matches(HEADINGS) && textsOf(element, isPlain).length) return 'heading';
    if (ownTexts(element).length) return 'text';
    // Where one child holds all the text, that child is the block: it is the one with the id or class.
    const runs = childrenOf(element).filter((child) => isRun(child) && textsOf(child, isRun).length);
    if (runs.filter((run) => !paint.isBadge(run)).length > 1) return 'text';
    if (element !== document.body && styleOf(element).backgroundImage.includes('url(')) return 'image';
    return wrapsBadge(element) ? 'text' : undefined;
  }

  const kinds = new Map<Element, ElementKind>();
  /** `within` tells what stands for the element: a control, a heading or badge, or the text that it runs in. */
  function visit(element: Element, within?: 'control' | 'block' | 'line'): void {
    const partOfText = within === 'block' || (within === 'line' && isInline(element));
    const control = within === 'control' && !element.matches(ANY_CONTROL) ? undefined : controlKind(element);
    const kind = control ?? (within === 'control' ? undefined : kindOf(element, partOfText));
    if (kind) kinds.set(element, kind);
    if (isImage(element) || (kind === 'image' && wrapsIcon(element))) return;
    let next = within === 'control' || partOfText ? within : undefined;
    if (control) next = 'control';
    else if (kind === 'heading') next = 'block';
    else if (kind === 'text') next = ownTexts(element).length || !wrapsBadge(element) ? 'line' : 'block';
    for (const child of childrenOf(element)) if (wanted.has(child)) visit(child, next);
  }
  visit(document.body ?? document.documentElement);
  return kinds;
}
