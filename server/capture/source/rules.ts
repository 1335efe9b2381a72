/** A rule's selector, and where it starts in the text of the style sheet that the browser has. Both count from 0. */
export interface ServedRule {
  text: string;
  selector: string;
  line: number;
  column: number;
}

/** What Vue, Svelte and Astro add to a selector to scope it. */
const SCOPES =
  /:where\((\.(svelte|astro|s)-[\w-]+|\[data-astro-cid-\w+\])\)|\.(svelte|s)-[\w-]+|\[data-(v|astro-cid)-\w+\]/g;
/** Vite's name for a class of a CSS module. */
const MODULE_CLASS = /\._([\w-]+?)_\w{5}_\d+/g;

const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

/** The line of a rule in the file that a sheet with no source map was made from. */
export function lineOfRule(source: string, { text, selector, line, column }: ServedRule): number | undefined {
  const file = source.replaceAll('\r', '');
  const start = file.indexOf(text.replaceAll('\r', ''));
  if (start >= 0) return lineAt(file, start) + line;

  // The same selector may head several rules, as under a media query.
  const lines = text.split('\n');
  const turn = placesOf(selector, [...lines.slice(0, line), lines[line]?.slice(0, column)].join('\n')).length;
  const steps = selector.replace(SCOPES, '').replace(MODULE_CLASS, '.$1').trim().split(/\s+/);
  // Sass and Less nest a rule under its first steps.
  for (let from = 0; from < steps.length; from++) {
    const places = placesOf(steps.slice(from).join(' '), file);
    if (places.length) return lineAt(file, places[Math.min(turn, places.length - 1)]);
  }
  return undefined;
}

/** Where a selector stands whole in the head of a rule. */
function placesOf(selector: string, css: string): number[] {
  const pattern = selector
    .replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
    .replace(/\s+/g, '\\s*')
    .replace(/["']/g, '["\']?');
  const heads = new RegExp(
    `${pattern}(?<=(?:^|[{},;/]|<style[^>]*>)\\s*&?\\s*${pattern})(?=\\s*(?:,[^{};]*)?\\{)`,
    'g',
  );
  return selector ? [...css.matchAll(heads)].map(({ index }) => index) : [];
}
