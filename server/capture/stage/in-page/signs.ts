/** The elements in view that tell a visitor to wait, each with its name for a message. */
export function findSigns(inView: Element[], animations: Animation[]): Map<Element, string> {
  const WORDS =
    /^(loading|fetching|please wait|just a moment|chargement|cargando|carregando|caricamento|laden|lädt|wird geladen|загрузка|読み込み中|加载中|로딩 중)(,? [\p{L} ,]{1,40}(\.\.\.|…)|[\s.…]*(\d+ ?%)?)$/iu;
  const CLASSES = /(^|[\s_-])(skeleton|shimmer|spinner|(pre)?loader|loading|placeholder-(glow|wave)|animate-pulse)($|[\s_-])/i;
  const ROLES = '[role="progressbar"]:not([aria-valuenow]), progress:not([value])';
  /** A status light pulses too, and a logo may turn slowly. */
  const LEAST_SIDE = 14;
  const SLOWEST_TURN_MS = 2500;

  const turning = new Set(
    animations.flatMap(({ effect }) => {
      if (!(effect instanceof KeyframeEffect)) return [];
      const { iterations, duration } = effect.getTiming();
      const isEndless = iterations === Infinity && Number(duration) <= SLOWEST_TURN_MS;
      const turns = ({ rotate, transform }: ComputedKeyframe) => /turn|3[56]\ddeg/.test(`${rotate} ${transform}`);
      return isEndless && effect.getKeyframes().some(turns) ? effect.target : [];
    }),
  );

  function signOf(element: Element): string | undefined {
    if (element.ariaBusy === 'true') return 'a part marked aria-busy';
    const text = element.childElementCount < 2 ? element.textContent.trim() : '';
    if (text.length < 60 && WORDS.test(text) && !element.closest('a, code, pre, th, nav')) return 'words of loading';
    const isNamed = CLASSES.test(`${element.getAttribute('class')} ${element.getAttribute('id')}`);
    if (!isNamed && !turning.has(element) && !element.matches(ROLES)) return undefined;
    const { width, height } = element.getBoundingClientRect();
    const hasContent = element.textContent.trim() || element.matches('img, :has(img)');
    const isPlaceholder = width >= LEAST_SIDE && height > 0 && (!hasContent || turning.has(element));
    return isPlaceholder ? 'a spinner or a placeholder' : undefined;
  }

  const shows = (element: Element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return new Map(
    inView.flatMap((element) => {
      const sign = signOf(element);
      return sign && shows(element) ? [[element, sign]] : [];
    }),
  );
}

export function isBlank(inView: Element[]): boolean {
  const isContent = (element: Element) =>
    element.matches('img, svg, canvas, video, iframe, embed, input') ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.nodeValue!.trim()) ||
    getComputedStyle(element).backgroundImage.includes('url(');
  return !inView.some((element) => isContent(element) && element.checkVisibility({ visibilityProperty: true }));
}
