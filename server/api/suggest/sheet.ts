import type { ChangeKind } from '../../../common/advice/suggestions';

export type Declarations = Record<string, string | false | undefined>;

/** One restrained change of style. */
export interface Change {
  kind: ChangeKind;
  /** For a title, such as `make it larger`. It holds none of the page's text. */
  words: string;
  /** By CSS selector. A declaration without a value is left out. */
  rules: Record<string, Declarations>;
}

export const px = (...lengths: number[]) => lengths.map((length) => `${Math.round(length)}px`).join(' ');

/** Such as `Undo its fade, make it larger and give it room`. */
export function titleOf(changes: readonly Change[]): string {
  const words = [...new Set(changes.map(({ words }) => words))];
  const list = new Intl.ListFormat('en-GB').format(words);
  return list[0].toUpperCase() + list.slice(1);
}

/**
 * A later change overrides an earlier one. An important declaration in a cascade layer wins over every rule outside
 * of layers, even over an important one with a more specific selector. Among layers the first wins, so the sheet's
 * own is put inside the page's first, if the page has one.
 */
export function sheetOf(changes: readonly Change[], firstLayer: string): string {
  const merged = new Map<string, Declarations>();
  for (const [selector, declarations] of changes.flatMap(({ rules }) => Object.entries(rules))) {
    const given = Object.entries(declarations).filter(([, value]) => value);
    if (given.length) merged.set(selector, { ...merged.get(selector), ...Object.fromEntries(given) });
  }
  const rules = [...merged].flatMap(([selector, declarations]) => [
    `  ${selector} {`,
    ...Object.entries(declarations).map(([property, value]) => `    ${property}: ${value} !important;`),
    '  }',
  ]);
  return [
    `/* ${titleOf(changes)}. */`,
    `@layer ${firstLayer ? `${firstLayer}.` : ''}saliency {`,
    ...rules,
    '}',
    '',
  ].join('\n');
}
