import type { Tools } from './tools';

/** Playwright's `role=` selectors. An element gets one only where its accessible name is plain enough to be sure of. */
export function createRoles(tools: Tools, { isSayable, quote }: ReturnType<Tools['createTraits']>) {
  const tree = tools.createTree(tools);
  const NAMED_BY_CONTENT = /^(button|link|heading|tab|menuitem)$/;
  /** Stands for a part of a name that is not worked out here. It is not sayable. */
  const UNSURE = '\0';
  const ICONS = /\p{Co}/gu;

  function implicitRole(element: Element): string | undefined {
    const { localName, type } = element as HTMLInputElement;
    if (localName === 'button' || (localName === 'input' && /^(button|submit|reset|image|file)$/.test(type)))
      return 'button';
    if (/^(a|area)$/.test(localName)) return element.hasAttribute('href') ? 'link' : undefined;
    return /^h[1-6]$/.test(localName) ? 'heading' : undefined;
  }

  const isAriaHidden = tree.inherited(
    false,
    (element, hidden) => hidden || element.ariaHidden?.toLowerCase() === 'true',
  );

  function generated(element: Element, pseudo: string): string {
    const style = getComputedStyle(element, pseudo);
    if (/^(none|normal)$/.test(style.content) || style.display === 'none' || style.visibility === 'hidden') return '';
    const text = /^"([^"\\]*)"$/.exec(style.content)?.[1] ?? UNSURE;
    return style.display === 'inline' ? text : ` ${text} `;
  }

  /** The common cases of https://www.w3.org/TR/accname-1.2/. */
  function nameOf(element: Element): string {
    const attribute = (name: string) => element.getAttribute(name)?.trim() ?? '';
    const { localName, labels, value } = element as HTMLInputElement;
    if (attribute('aria-labelledby')) {
      const root = element.getRootNode() as Document;
      const ids = attribute('aria-labelledby').split(/\s+/);
      return UNSURE + ids.map((id) => root.getElementById(id)?.textContent).join(' ');
    }
    if (attribute('aria-label')) return attribute('aria-label');
    if (labels?.length) return UNSURE + labels[0].textContent;
    if (localName === 'input') return implicitRole(element) ? UNSURE + (attribute('alt') || value || 'Submit') : UNSURE;
    if (localName === 'img') return attribute('role') ? UNSURE : attribute('alt') || attribute('title');
    if (localName === 'svg') return element.textContent.trim() ? UNSURE + element.textContent : '';
    const parts = tree.nodesOf(element).map((node) => {
      if (!tree.isElement(node)) return node.nodeType === Node.TEXT_NODE ? node.nodeValue : '';
      const isBlock = tree.displayOf(node) !== 'inline' || node.localName === 'br';
      const isHidden = node.ariaHidden === 'true' || !node.checkVisibility({ visibilityProperty: true });
      const isOdd = node.matches('select, textarea, progress, meter, table, figure, details, [role]:not([role=img])');
      const name = (isOdd || tree.isBoxless(node) ? UNSURE : '') + (isHidden ? '' : nameOf(node));
      return isBlock ? ` ${name} ` : name;
    });
    const content = generated(element, '::before') + parts.join('') + generated(element, '::after');
    return (attribute('aria-owns') ? UNSURE : '') + (content.trim() ? content : attribute('title') || content);
  }

  const loose = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

  /** Two elements that one selector might match share a key. Hidden ones count, since they may show later. */
  return function roleOf(element: Element): { keys: string[]; selector?: string } | undefined {
    const [stated, implicit] = [element.getAttribute('role') ?? '', implicitRole(element)];
    const roles = [...stated.split(/\s+/), implicit ?? ''].filter((role) => NAMED_BY_CONTENT.test(role));
    if (!roles.length) return undefined;
    const name = nameOf(element).trim().replace(/\s+/g, ' ');
    const names = [name, element.textContent].map(loose);
    const keys = [...new Set(roles.flatMap((role) => names.map((each) => `${role} ${each}`)))];
    const words = name.replace(ICONS, '').trim();
    const isSure = roles[0] === (stated || implicit) && !isAriaHidden(element) && isSayable(words);
    const isData = roles[0] === 'heading' && /\d/.test(words);
    if (
      !isSure ||
      isData ||
      !element.checkVisibility({ visibilityProperty: true }) ||
      element.closest('[contenteditable]')
    )
      return { keys };
    if (words === name) return { keys, selector: `role=${roles[0]}[name=${quote(name)}]` };
    // The glyph of an icon font is part of the name, and cannot be typed.
    const isPlain = /^[\w ]+$/.test(words) && name.includes(words);
    return { keys, selector: isPlain ? `role=${roles[0]}[name=/^\\W*${words}\\W*$/]` : undefined };
  };
}
