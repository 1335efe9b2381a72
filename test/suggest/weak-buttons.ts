import { serveTemplate } from '../support/templates';

/** Ways in which a main button ends up weak. */
export const FADES = {
  opacity: 'opacity: 0.35',
  grey: 'background: #eceef1 !important; border-color: #eceef1 !important; color: #a0a6ad !important',
  ghost: 'background: none !important; border-color: #e3e5e8 !important; color: #9aa1a9 !important; box-shadow: none',
};

export const WEAK = '[data-weak]';

/** Runs in the page. */
const MARK = `addEventListener('load', () => [...document.querySelectorAll('.btn-primary')].find((button) => {
  const { top, bottom, right, width } = button.getBoundingClientRect();
  return button.innerText.trim() && width && top >= 0 && bottom <= innerHeight && right <= innerWidth && button.checkVisibility({ visibilityProperty: true, opacityProperty: true });
})?.setAttribute('data-weak', ''))`;

/** Serves a template. With `?variant=` and one of the fades, the first primary button on the first screenful is `WEAK`. */
export function serveWeakButtons(name: Parameters<typeof serveTemplate>[0]) {
  return serveTemplate(name, (html, { searchParams }) => {
    const fade = FADES[searchParams.get('variant')];
    return fade ? `${html}<style>${WEAK}${WEAK} { ${fade}; transition: none }</style><script>${MARK}</script>` : html;
  });
}
