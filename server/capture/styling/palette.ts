import type { StyleTree } from './tree';

export interface PageStyle {
  /** Each colour that the page uses, with how strongly its uses mark it as the colour of the brand or of actions. */
  colours: [colour: string, weight: number][];
  /** The corner radius of its first filled button, in CSS pixels. */
  radius?: number;
}

/** Runs in the page. */
export function readPageStyle(target: Element, createTree: () => StyleTree): PageStyle {
  const tree = createTree();
  const WEIGHTS = { brandVariable: 12, targetFill: 12, controlFill: 4, surface: 3, link: 2, other: 1 };
  const BRAND_VARIABLE = /^--([a-z]+-){0,2}(primary|brand|accent)(-colou?r|-[56]00)?$/i;
  const CONTROLS = 'a[href], button, [role=button], input:is([type=button], [type=submit])';
  /** These colours tell of a state, and would give an action that meaning. */
  const STATUSES = '[role=alert], [class*=danger], [class*=error], [class*=warning], [class*=badge], [class*=status]';
  const LARGE_AREA = 20_000;

  const uses = new Map<string, number[]>();
  const add = (colour: string, weight: number) => uses.set(colour, [...(uses.get(colour) ?? []).slice(0, 50), weight]);
  let radius: number | undefined;

  for (const element of tree.allElements()) {
    const { width, height } = tree.boxOf(element);
    if (width * height < 16 || element.closest(STATUSES) || !element.checkVisibility()) continue;
    const style = tree.styleOf(element);
    const isControl = element.matches(CONTROLS);
    if (tree.fillOf(element)) {
      const weight = isControl ? WEIGHTS.controlFill : width * height > LARGE_AREA ? WEIGHTS.surface : WEIGHTS.other;
      add(style.backgroundColor, element === target ? WEIGHTS.targetFill : weight);
      if (isControl) radius ??= parseFloat(style.borderTopLeftRadius);
    }
    if (tree.ownTexts(element).length) add(style.color, isControl ? WEIGHTS.link : WEIGHTS.other);
    if (element instanceof SVGGeometryElement) add(style.fill, WEIGHTS.other);
    for (const [stop] of style.backgroundImage.matchAll(/(?:rgb|oklch)\([^)]*\)/g)) add(stop, WEIGHTS.other);
  }
  for (const [name, value] of target.computedStyleMap()) {
    if (BRAND_VARIABLE.test(name)) add([...value].join().trim(), WEIGHTS.brandVariable);
  }

  // Each further use counts for less, so that a chart of a hundred bars does not outweigh a button.
  const total = (weights: number[]) =>
    weights.sort((a, b) => b - a).reduce((sum, weight, index) => sum + weight / (index + 1), 0);
  return { colours: [...uses].map(([colour, weights]) => [colour, total(weights)]), radius };
}
