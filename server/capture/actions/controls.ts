/** This runs in the page, so it uses nothing from outside its own body. */

/** What the markup and the styles say of something that can be pressed, wherever on the page it lies. */
export interface Control {
  /** Its place among the elements that were asked about. */
  index: number;
  label: string;
  /** Whether its label is written on it, and is not only an icon's name. */
  hasWords: boolean;
  /** Its classes, id, test id and variant. */
  names: string;
  isButton: boolean;
  /** CSS colours. A gradient counts as its first colour. */
  fill: string;
  backdrop: string;
  zone: 'content' | 'dialog' | 'navigation' | 'footer' | 'consent' | 'search' | 'list';
  /** It opens a menu or switches a tab. */
  toggles: boolean;
  disabled: boolean;
  /** Its own opacity times that of what it lies in. */
  opacity: number;
  /** The form that it belongs to: how many fields show, and the gap in pixels from the last of them. */
  form?: { fields: number; gap: number; top: number; submits: boolean };
  /** How many buttons come between the page's first heading and this one. Absent if it comes before the heading. */
  afterHeading?: number;
  /** How far down the page its middle lies, in screenfuls. */
  depth: number;
  /** As drawn, in CSS pixels of the device: after transforms, and after a phone has shrunk a wide page. */
  size: { height: number; font: number };
}

/** Those that show and that look like a button or are written as one, or with `everyOne` all that show. */
export function describeControls(elements: Element[], everyOne: boolean): Control[] {
  const MOST_EXAMINED = 3000;
  const FIELDS = 'input:not([type=hidden], [type=submit], [type=button]), select, textarea';
  const MENUS = 'nav, aside, [role=navigation], .navbar, .navbar-nav, .sidebar';
  const named = (...words: string[]) => words.map((word) => `[class*=${word} i], [id*=${word} i]`).join(', ');
  const ZONES: [Control['zone'], string][] = [
    ['consent', `:is(${named('cookie', 'consent', 'gdpr')}, [aria-label*=cookie i]):not(html, body, :has(h1))`],
    ['dialog', 'dialog:modal, [aria-modal=true]'],
    ['search', 'search, [role=search], form:has([type=search], [placeholder*=search i]):not(:has(input ~ input))'],
    ['navigation', `${MENUS}, :is(header:has(nav), [role=banner]):not(:has(h1))`],
    ['footer', 'footer:not(:is(main, form, article, section) *), [role=contentinfo]'],
    ['list', 'td, [role=gridcell]'],
  ];

  const shows = (element: Element) => {
    const { width, height, left, right, bottom } = element.getBoundingClientRect();
    const isOnPage = right > 0 && left < innerWidth && bottom + scrollY > 0;
    // Lower parts of a page often stay transparent until they are scrolled to.
    const opacityProperty = bottom < innerHeight;
    return (
      width > 2 && height > 2 && isOnPage && element.checkVisibility({ visibilityProperty: true, opacityProperty })
    );
  };
  const isClear = (colour: string) => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);
  const fillOf = ({ backgroundColor, backgroundImage }: CSSStyleDeclaration) =>
    /gradient\(.*?\b((?:rgba?|oklch|oklab|lab|lch|color)\([^)]*\))/.exec(backgroundImage)?.[1] ?? backgroundColor;
  const backdropOf = ({ parentElement: parent }: Element): string => {
    const colour = parent ? fillOf(getComputedStyle(parent)) : 'white';
    return isClear(colour) ? backdropOf(parent!) : colour;
  };
  const opacityOf = (element: Element | null): number =>
    element ? Number(getComputedStyle(element).opacity) * opacityOf(element.parentElement) : 1;
  const formOf = (element: Element, top: number) => {
    const form = (element as HTMLButtonElement).form ?? element.closest('form');
    const boxes = [...(form?.querySelectorAll(FIELDS) ?? [])].filter(shows).map((one) => one.getBoundingClientRect());
    if (!boxes.length) return undefined;
    const submits = (element as HTMLButtonElement).type === 'submit';
    return { fields: boxes.length, gap: top - boxes.at(-1)!.bottom, top: boxes[0].top / innerHeight, submits };
  };

  const isTitle = (element: Element) =>
    element.getBoundingClientRect().top < innerHeight && shows(element) && !element.closest(MENUS);
  const heading = [...document.querySelectorAll('h1, h2')].find(isTitle);
  const zoom = visualViewport?.scale ?? 1;
  const controls: Control[] = [];
  let afterHeading = 0;

  for (const [index, element] of elements.slice(0, MOST_EXAMINED).entries()) {
    if (!shows(element)) continue;
    const style = getComputedStyle(element);
    const { top, height } = element.getBoundingClientRect();
    const names = ['class', 'id', 'data-testid', 'data-variant'].map((name) => element.getAttribute(name)).join(' ');
    const fill = fillOf(style);
    const isBoxed = parseFloat(style.paddingLeft) > 0 && (!isClear(fill) || parseFloat(style.borderLeftWidth) > 0);
    const isButton =
      element.matches('button, input, [role=button]') ||
      /(^|[\s_-])(btn|button|cta)/i.test(names) ||
      (isBoxed && height < 6 * parseFloat(style.fontSize));
    if (!isButton && !everyOne) continue;

    const words = element instanceof HTMLInputElement ? element.value : (element as HTMLElement).innerText;
    const isField = element.matches(FIELDS);
    const label = (!isField && words?.trim()) || element.getAttribute('aria-label') || element.getAttribute('title');
    const hasWords = !isField && /\p{L}{2}/u.test(words ?? '');
    const zone = ZONES.find(([, selector]) => element.closest(selector))?.[0] ?? 'content';
    const toggles = element.matches(
      '[aria-haspopup]:not([aria-haspopup=dialog]), [aria-expanded], [aria-pressed], [role=tab], .dropdown-toggle',
    );
    const follows = !heading || heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    const scale = (zoom * height) / ((element as HTMLElement).offsetHeight || height);
    const texts = [element, ...element.querySelectorAll('*')].filter(({ childNodes }) =>
      [...childNodes].some((node) => node instanceof Text && node.data.trim()),
    );
    const fonts = (texts.length ? texts : [element]).map((text) => parseFloat(getComputedStyle(text).fontSize));
    controls.push({
      index,
      label: [...(label ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim()].slice(0, 120).join(''),
      hasWords,
      names,
      isButton,
      fill,
      backdrop: backdropOf(element),
      zone,
      toggles,
      disabled: element.matches(':disabled, [aria-disabled=true]'),
      opacity: opacityOf(element),
      form: formOf(element, top),
      afterHeading: follows && hasWords && !toggles && zone === 'content' ? afterHeading++ : undefined,
      depth: (top + height / 2 + scrollY) / innerHeight,
      size: { height: height * zoom, font: Math.max(...fonts) * scale },
    });
  }
  return controls;
}
