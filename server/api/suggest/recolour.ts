import type { ElementKind } from '../../../common/pages/elements';
import type { PageStyle } from '../../capture/styling/palette';
import { alphaOf, contrast, hex, over, parseColour, withContrast, type Rgb } from './colours';
import type { Appearance } from './legibility';
import { accentsOf, LEGIBLE, VISIBLE_FILL, withInk } from './palette';
import { px, type Change, type Declarations } from './sheet';

/** An element to restyle, as the page has it. */
export interface Styled extends Appearance {
  /** In CSS. */
  selector: string;
  kind: ElementKind;
}

/** WCAG's level AAA. Faint text that only just passed AA would still look faint. */
const STRONG_TEXT = 7;
const DEFAULT_RADIUS = 6;
/** In ems, above and beside the text: the least that makes a filled text read as a button. */
const LEAST_PADDING = [0.4, 0.85];

/** The colour of the element's own text and of its background, as they would be without a fade. */
export function coloursOf({ texts, fill, hasPicture, locked, surface, ground }: Styled): { ink?: Rgb; fill: Rgb } {
  const own = parseColour(fill);
  const shows = alphaOf(own) && !hasPicture && !locked.includes('background-color');
  const background = shows ? over(own, ground) : surface;
  const ink = texts.map(({ color, fill }) => !fill && parseColour(color)).find((each) => each && alphaOf(each));
  return { fill: background, ink: ink ? over(ink, background) : undefined };
}

export const isFilled = (element: Styled) => contrast(coloursOf(element).fill, element.ground) >= VISIBLE_FILL;

export const isFilledControl = (element: Styled) => ['button', 'link'].includes(element.kind) && isFilled(element);

/** Rules for an element, whose text takes them up even where a child has rules of its own. */
export function textRules(
  { selector, parts, locked }: Styled,
  text: Declarations,
  box: Declarations = {},
): Change['rules'] {
  const inherited = Object.entries(text).map(([property, value]) => [property, value && 'inherit'] as const);
  // This property paints letters over `color`.
  const forced = locked.includes('color') && text.color;
  return {
    [selector]: { ...box, ...text, ...(forced && { color: false, '-webkit-text-fill-color': forced }) },
    [`${selector} *`]: parts === 'plain' ? { ...Object.fromEntries(inherited), ...(forced && { color: forced }) } : {},
  };
}

/** The ways to colour an element. The first keeps its own colours, and is empty unless they are faded or illegible. */
export function colourings(element: Styled, page: PageStyle): Change[][] {
  const { kind, isInSentence, texts } = element;
  const own = coloursOf(element).fill;
  const accents = accentsOf(page, element.ground);
  const takesFill = kind === 'button' || (kind === 'link' && !isInSentence && texts.length > 0);
  const recoloured = takesFill
    ? accents.filter((each) => hex(each) !== hex(own)).map((accent) => fill(element, accent, page.radius))
    : kind === 'field'
      ? accents.map((accent) => outline(element, accent))
      : accents.flatMap((accent) => ink(element, accent, LEGIBLE));
  return [mend(element, takesFill ? accents.at(0) : undefined), ...recoloured.map((change) => [change])].map((each) => [
    ...restore(element),
    ...each,
  ]);
}

function restore({ selector, fades }: Styled): Change[] {
  const at = (level: number) => (level ? `:has(> ${'* > '.repeat(level - 1)}:is(${selector}))` : selector);
  const undo = (fade: string[]) => ({
    opacity: fade.includes('opacity') && '1',
    filter: fade.includes('filter') && 'none',
  });
  const rules = Object.fromEntries(fades.map((fade, level) => [at(level), undo(fade)]));
  return fades.flat().length ? [{ kind: 'restore', words: 'undo its fade', rules }] : [];
}

/** Brings the element's own colours up to WCAG AA. Faint text that has no fill takes the accent, if one is given. */
function mend(element: Styled, accent?: Rgb): Change[] {
  const colours = coloursOf(element);
  if (!colours.ink || contrast(colours.ink, colours.fill) >= LEGIBLE - 0.1) return [];
  const opaque = parseColour(element.fill);
  return isFilled(element) && alphaOf(opaque)
    ? [fill(element, { ...opaque, alpha: undefined })]
    : ink(element, accent ?? colours.ink, accent ? LEGIBLE : STRONG_TEXT);
}

function fill(element: Styled, colour: Rgb, pageRadius = DEFAULT_RADIUS): Change {
  const { fontSize, padding, hasBorder, fixedSizes } = element;
  const { fill, ink } = withInk(colour);
  const [above, beside] = LEAST_PADDING.map((ems) => ems * fontSize);
  const isBare = !hasBorder && !alphaOf(parseColour(element.fill)) && !element.hasPicture;
  const isTight = isBare && Math.min(padding[1], padding[3]) < beside / 2 && !fixedSizes.width;
  const box = {
    'border-color': hasBorder && hex(fill),
    'border-radius': isBare && !element.radius && px(pageRadius),
    'text-decoration': isBare && 'none',
    display: isTight && element.isInline && 'inline-block',
    padding: isTight && px(Math.max(above, padding[0]), beside),
  };
  const { own, layer } = backgroundRules(element, hex(fill));
  const rules = {
    ...textRules(element, { color: hex(ink) }, { ...own, ...box }),
    [`${element.selector}::before`]: layer,
  };
  return { kind: 'fill', words: `fill it with ${hex(fill)}`, rules };
}

/** A background that no rule can change is painted over, by a shadow or else by a layer of its own. */
function backgroundRules({ locked, isPositioned }: Styled, colour: string): Record<'own' | 'layer', Declarations> {
  if (!locked.some((property) => /^background-(color|image)$/.test(property)))
    return { own: { background: colour }, layer: {} };
  if (!locked.includes('box-shadow')) return { own: { 'box-shadow': `inset 0 0 0 100vmax ${colour}` }, layer: {} };
  return {
    own: { position: !isPositioned && 'relative', isolation: 'isolate' },
    layer: {
      content: "''",
      position: 'absolute',
      inset: '0',
      'z-index': '-1',
      'border-radius': 'inherit',
      background: colour,
    },
  };
}

function ink(element: Styled, colour: Rgb, ratio: number): Change[] {
  const colours = coloursOf(element);
  if (!colours.ink || !(element.isPlain || alphaOf(parseColour(element.fill)) === 1)) return [];
  const color = hex(withContrast(colour, colours.fill, ratio));
  if (color === hex(colours.ink)) return [];
  const rules = textRules(element, { color }, { 'border-color': element.hasBorder && color });
  return [{ kind: 'ink', words: `colour its text ${color}`, rules }];
}

function outline({ selector }: Styled, colour: Rgb): Change {
  const rules = { [selector]: { 'box-shadow': `inset 0 0 0 2px ${hex(colour)}` } };
  return { kind: 'ink', words: `outline it in ${hex(colour)}`, rules };
}
