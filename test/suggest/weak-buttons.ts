import { serveTemplate } from '../support/templates';

export const WEAK = '[data-weak]';

const GREY = 'background: #eceef1; border-color: #eceef1; color: #a0a6ad';
const GHOST = 'background: none; border-color: transparent; color: #9aa1a9; box-shadow: none; font-weight: 400';
const important = (declarations: string) => `${declarations.replaceAll(';', ' !important;')} !important`;

/** Ways in which a main button ends up weak: by a rule, or by its `style` attribute. */
export const FADES = {
  opacity: { rule: 'opacity: 0.35' },
  grey: { rule: important(GREY) },
  outline: { rule: important('background: none; border: 1px solid #d5d8dc; color: #868e96; box-shadow: none') },
  ghost: { inline: GHOST },
  washed: { inline: 'filter: grayscale(1); opacity: 0.5' },
  locked: { inline: important(GREY) },
};

/** Runs in the page. */
const mark = (inline: string) => `addEventListener('DOMContentLoaded', () => {
  const button = [...document.querySelectorAll('.btn-primary')].find((button) => {
    const { top, bottom, right, width } = button.getBoundingClientRect();
    const isWhole = width && top >= 0 && bottom <= innerHeight && right <= innerWidth;
    return isWhole && button.innerText.trim() && button.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  });
  button.setAttribute('data-weak', '');
  button.style.cssText += ${JSON.stringify(inline)};
})`;

/** With `?variant=` and one of the fades, the first primary button on the first screenful is faded and is `WEAK`. */
export function withWeakButton(html: string, { searchParams }: URL): string {
  const fade = FADES[searchParams.get('variant')];
  if (!fade) return html;
  const { rule = '', inline = '' } = fade;
  return `${html}<style>${WEAK}${WEAK} { ${rule} }</style><script>${mark(inline)}</script>`;
}

export const serveWeakButtons = (name: Parameters<typeof serveTemplate>[0]) => serveTemplate(name, withWeakButton);
