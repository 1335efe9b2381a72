import type { Box } from '../../../common/geometry/types';

/** A picture, or something with a background of its own. */
export interface Shape {
  selector: string;
  /** In pixels of the screenshot. */
  box: Box;
  /** It has hardly any words, and floats over the page or is marked as having no meaning. */
  isOrnament: boolean;
}

/** Those on the first screenful that are large enough to be a decoration. It runs in the page, so it stands alone. */
export function listShapes(): Shape[] {
  const [MOST_EXAMINED, LEAST_SIDE, MOST_WORDS] = [5000, 24, 3];
  const MEANINGLESS = '[aria-hidden=true], [role=presentation], [role=none], [class*=decor i], [id*=decor i]';
  const PURPOSEFUL = 'a, button, nav, dialog, [role=dialog], [role=alert], [role=status]';
  const zoom = visualViewport?.scale ?? 1;
  const pathOf = (element: Element): string => {
    const parent = element.parentElement;
    return parent ? `${pathOf(parent)} > :nth-child(${[...parent.children].indexOf(element) + 1})` : 'html';
  };
  return [...document.querySelectorAll('body *')].slice(0, MOST_EXAMINED).flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    if (y > innerHeight || Math.min(width, height) < LEAST_SIDE) return [];
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return [];
    const { backgroundColor, backgroundImage, position } = getComputedStyle(element);
    const hasGround = backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
    const isEmoji = !element.firstElementChild && /^\s*\p{Extended_Pictographic}\P{L}*$/u.test(element.textContent);
    if (!hasGround && !isEmoji && !element.matches('img, svg, canvas, video')) return [];
    // A picture is often laid over a frame of its own size, which stands in the page's flow.
    const frame = element.parentElement!.getBoundingClientRect();
    const fillsFrame = Math.abs(frame.width - width) + Math.abs(frame.height - height) < 4;
    const floats = (position === 'fixed' || position === 'absolute') && !fillsFrame;
    const saysLittle = () => element.textContent.trim().split(/\s+/).length <= MOST_WORDS;
    return {
      selector: pathOf(element),
      box: { x: x * zoom, y: y * zoom, width: width * zoom, height: height * zoom },
      isOrnament: (floats || element.matches(MEANINGLESS)) && !element.closest(PURPOSEFUL) && saysLittle(),
    };
  });
}
