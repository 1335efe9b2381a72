import type { Tools } from './tools';
import type { Tree } from './tree';

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Colour = [number, number, number, number];
export type Colours = ReturnType<typeof createColours>;

/** `canvas` is what lies behind the whole document. A colour is undefined where it is a picture's. */
export function createColours({ memo }: Tools, { styleOf, inherited }: Tree, canvas: Colour | undefined) {
  /** A step of this many levels, or fewer, is not seen as an edge. */
  const UNSEEN = 3;

  const parse = memo((css: string): Colour => {
    const [red, green, blue, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
    if (css.startsWith('rgb')) return [red, green, blue, alpha];
    // The browser converts from the other colour spaces.
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    context.fillStyle = css;
    context.fillRect(0, 0, 1, 1);
    const { data } = context.getImageData(0, 0, 1, 1);
    return [data[0], data[1], data[2], data[3] / 255];
  });

  function backgroundOf(style: CSSStyleDeclaration): { fill: Colour; hasImage: boolean } {
    const [fill, hasImage] = [parse(style.backgroundColor), style.backgroundImage !== 'none'];
    return (fill[3] || hasImage) && style.backgroundClip === 'text'
      ? { fill: [0, 0, 0, 0], hasImage: false }
      : { fill, hasImage };
  }
  const background = memo((element: Element) => backgroundOf(styleOf(element)));

  function over(top: Colour, under: Colour | undefined): Colour | undefined {
    if (top[3] === 1) return top;
    return under && (under.map((level, i) => (i < 3 ? level + (top[i] - level) * top[3] : 1)) as Colour);
  }

  const { colorScheme } = styleOf(document.documentElement);
  const isDark =
    colorScheme.includes('dark') &&
    (!colorScheme.includes('light') || matchMedia('(prefers-color-scheme: dark)').matches);
  /** The colour inside an element, as its own background and its ancestors' give it. */
  const groundOf = inherited<Colour | undefined>(isDark ? [18, 18, 18, 1] : canvas, (element, under) =>
    background(element).hasImage ? undefined : over(background(element).fill, under),
  );

  function showsOn(colour: Colour, ground: Colour | undefined): boolean {
    if (!ground) return colour[3] > 0.02;
    return [0, 1, 2].some((i) => Math.abs(colour[i] - ground[i]) * colour[3] > UNSEEN);
  }

  return { parse, backgroundOf, background, groundOf, showsOn };
}
