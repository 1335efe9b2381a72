import type { ElementKind } from '../../../../common/pages/elements';
import type { Tools } from './tools';

/** What a person would call it. Never what was typed into a field, and for a picture never the text on it. */
export function labelOf({ withoutTokens }: Tools, element: Element, kind?: ElementKind): string {
  const EDITABLE = '[contenteditable]:not([contenteditable=false])';
  const attribute = (name: string) => element.getAttribute(name)?.trim();

  function content(): string | undefined {
    const input = element as HTMLInputElement;
    if (kind === 'image') return element.querySelector(':scope > title')?.textContent;
    if (element.localName === 'input' && /^(button|submit|reset)$/.test(input.type)) return input.value;
    if (element.matches('input, select, textarea')) return input.labels?.[0]?.innerText;
    return element.closest(EDITABLE) || element.querySelector(EDITABLE) ? undefined : input.innerText;
  }
  const borrowed = () =>
    element.querySelector('[alt]')?.getAttribute('alt') ||
    (element.querySelector('slot') && (element.getRootNode() as ShadowRoot).host?.textContent);

  const label =
    content()?.trim() ||
    ['aria-label', 'alt', 'placeholder', 'title', 'name'].map(attribute).find(Boolean) ||
    (kind !== 'image' && borrowed()) ||
    '';
  const line = withoutTokens(
    label
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, 1000),
  );
  return line.length > 120 ? [...line].slice(0, 120).join('') : line;
}
