import { createBrakes } from './motion';
import { watchSchedule, type Plans } from './schedule';
import { createScroller, type Scroller } from './scroller';
import { findSigns, isBlank } from './signs';

/** The functions of this folder run in the page, so each reaches the others only through this object. */
export const TOOLS = { createBrakes, createControls, createScroller, findSigns, isBlank, watchSchedule };

/** What one document is doing. */
export interface Activity extends Partial<Plans> {
  /** Grows whenever a script runs or the document changes. */
  changes: number;
  hasScripts: boolean;
  /** Its fonts, or pictures that are in view, have not arrived. */
  lacksAssets: boolean;
  /** What tells a visitor to wait. */
  sign?: string;
}

export type Controls = ReturnType<typeof createControls>;

/** Brings one document to a stand for a screenshot. `isEarly` means that none of its scripts has run yet. */
export function createControls(tools: typeof TOOLS, isEarly: boolean) {
  const nextFrame = requestAnimationFrame.bind(window);
  const brakes = tools.createBrakes();
  const sheet = new CSSStyleSheet();
  const excused = new WeakSet<Element>();
  let changes = 0;
  let rules = '';
  let signs = new Map<Element, string>();
  let scroller: Scroller | undefined;
  const schedule = isEarly ? tools.watchSchedule(() => changes++) : undefined;
  const observer = new MutationObserver(() => changes++);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  /** The elements that touch the viewport, through open shadow roots, and all animations. */
  function scan() {
    const [inView, animations] = [[] as Element[], [] as Animation[]];
    const [width, height] = [innerWidth, innerHeight];
    const touches = ({ top, left, bottom, right }: DOMRect) => bottom >= 0 && right >= 0 && top < height && left < width;
    const visit = (parent: ParentNode) => {
      for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
        const box = element.getBoundingClientRect();
        if (touches(box)) inView.push(element);
        // Only a long page's size makes it worth passing over what a box far away holds, such as a pinned bar.
        else if (all > 5000 && (box.top > 3 * height || box.bottom < -2 * height)) continue;
        if (element.shadowRoot) {
          animations.push(...element.shadowRoot.getAnimations());
          visit(element.shadowRoot);
        }
        visit(element);
      }
    };
    const all = document.getElementsByTagName('*').length;
    visit(document);
    return { inView, animations: [...document.getAnimations(), ...animations] };
  }

  function stop() {
    // A page that sets its own adopted sheets drops this one.
    const others = document.adoptedStyleSheets.filter((each) => each !== sheet);
    if (document.adoptedStyleSheets.at(-1) !== sheet) document.adoptedStyleSheets = [...others, sheet];
    const found = scan();
    changes += brakes.apply(found.animations, found.inView);
    return found;
  }

  const picturesOf = (inView: Element[]) =>
    inView.filter((each): each is HTMLImageElement => each instanceof HTMLImageElement && each.checkVisibility());

  return {
    /** An adopted sheet comes after the page's own, and no content security policy refuses it. */
    setCss(css: string): void {
      if (css === rules) return;
      sheet.replaceSync((rules = css));
      stop();
    },
    /** Observers hear of a scroll only after the next frame. */
    draw: () => new Promise<void>((resolve) => nextFrame(() => nextFrame(() => resolve()))),
    activity(): Activity {
      const { inView, animations } = stop();
      signs = tools.findSigns(inView, animations);
      if (window === top && !scroller && tools.isBlank(inView)) signs.set(document.documentElement, 'nothing');
      const isLoading = (isEarly && document.readyState !== 'complete' && !excused.has(document.documentElement)) || document.fonts.status === 'loading';
      return {
        ...schedule?.plans(),
        changes,
        hasScripts: document.scripts.length > 0,
        lacksAssets: isLoading || picturesOf(inView).some(({ complete }) => !complete),
        sign: [...signs].find(([element]) => !excused.has(element))?.[1],
      };
    },
    /** The signs that show now are no longer waited for. */
    excuse(): void {
      for (const element of [...signs.keys(), document.documentElement]) excused.add(element);
    },
    /** Holds the page's timers, frames and messages until `release`. */
    async hold(): Promise<void> {
      schedule?.hold();
      const { inView } = stop();
      scroller?.hideRepeatedBars(inView);
      await Promise.allSettled(picturesOf(inView).map((picture) => (picture.complete ? picture.decode() : Promise.resolve())));
    },
    release: () => schedule?.release(),
    view() {
      const { offsetLeft: x, offsetTop: y, width, height, scale: zoom } = visualViewport!;
      const isRtl = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
      return { title: document.title, direction: isRtl ? ('rtl' as const) : undefined, area: { x, y, width, height }, zoom };
    },
    /** Goes to the start of the page's content. */
    startScrolling() {
      scroller?.restore();
      return (scroller = tools.createScroller(scan().inView)).pane;
    },
    scroll(pixels: number): number {
      schedule?.forget();
      return scroller!.advance(pixels);
    },
    endScrolling(): void {
      scroller?.restore();
      scroller = undefined;
    },
    /** Gives the page back to whoever drives it. */
    leave(): void {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
      rules = '';
      brakes.release();
    },
  };
}
