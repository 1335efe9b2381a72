import type { Tools } from './tools';

/** What a selector may say of an element: only what survives an edit or a rebuild, and is no secret. */
export function createTraits({ memo, withoutTokens }: Tools) {
  const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy'];
  const ATTRIBUTES = ['name', 'href', 'for', 'aria-label', 'alt', 'placeholder', 'title'];
  /** How frameworks and widgets begin the names that they make up. */
  const MAKERS =
    /^(_|(css|sc|jsx|jss|emotion|svelte|astro|radix|reka|bits|headlessui|mui|mantine|react-aria|react-select|base-ui|downshift|rc|pv|el-id|v|ng|mat|cdk|ui-id|tippy|select2|yui|ext|highcharts|recharts\d*)[-_]|(ember|jss|tooltip|popover|input-)\d|apexcharts(?!-)|svgjs)/i;
  /** Long numbers, digits among letters, long runs of consonants or letters, and the suffix of a CSS module. */
  const RANDOM =
    /[:«]|\d{3}|[a-z]\d+[a-z]|\d[a-z]+\d|(^|[-_])\d+[a-z]{3}|[a-z]{5}\d\d|[^\W\d_aeiouy]{6}|^[^_]+_[^_]+__[\w-]{5,6}$/i;
  const RANDOM_CASE = /[A-Z][a-z]?[A-Z][a-z]?[A-Z]|[a-z]{20}/;
  const STATES = /^(is-.*|has-.*|active|selected|current|open|show|collapsed|disabled|focus|hover|visible|odd|even)$/;
  const UTILITIES =
    /^((m|p)[trblxyse]?|d|w|h|fs|fw|lh|bg|text|font|flex|grid|col|gap|align|justify|items|self|float|border|rounded|shadow|position|overflow|min|max)-|^(flex|grid|block|inline|hidden|relative|absolute|fixed|sticky|rounded|shadow|border|italic|underline|uppercase|truncate)$/;
  /** What follows one of these in a path is a key, whatever it looks like. */
  const BEFORE_KEY = /(token|session|key|auth|invit|reset|verif|confirm|activat|magic|share|subscribe|secret)[^/]*\/./i;

  const isLasting = memo((name: string) => !MAKERS.test(name) && !RANDOM.test(name) && !RANDOM_CASE.test(name));
  const isSayable = (text: string) =>
    /^\P{C}{1,60}$/u.test(text) && !text.includes('>>') && withoutTokens(text) === text;
  const quote = (text: string) => `"${text.replace(/["\\]/g, '\\$&')}"`;

  function isPlainAddress(href: string): boolean {
    const path = href.replace(/^https?:\/\/[\w.-]+/, '');
    return (
      /^[\w./-]*$/.test(path) &&
      !BEFORE_KEY.test(path) &&
      path
        .replace(/\.\w+$/, '')
        .split(/[/.]/)
        .every(isLasting)
    );
  }

  function isUsable(name: string, value: string): boolean {
    if (!isSayable(value)) return false;
    if (name === 'href') return isPlainAddress(value);
    return name === 'name' || name === 'for' ? isLasting(value) : !/[\da-f]{8}-[\da-f]{4}/i.test(value);
  }

  const escape = memo((name: string) => CSS.escape(name));
  const isNaming = (name: string) =>
    /^([a-z][a-z_-]+|h[1-6])$/.test(name) && isLasting(name) && !STATES.test(name) && !UTILITIES.test(name);

  /** `best` is in order of preference and ends with the tag. `lesser` holds its further classes. */
  function traitsOf(element: Element): { best: string[]; lesser: string[] } {
    const tag = escape(element.localName);
    const names = element.getAttributeNames();
    const valueOf = (name: string) => (names.includes(name) && element.getAttribute(name)) || '';
    const attributes = (prefix: string, wanted: string[]) =>
      wanted
        .filter((name) => valueOf(name) && isUsable(name, valueOf(name)))
        .map((name) => `${prefix}[${name}=${quote(valueOf(name))}]`);
    const id = valueOf('id');
    const classes = valueOf('class').match(/\S+/g) ?? [];
    const [first, ...others] = new Set(classes.filter(isNaming).map((name) => `${tag}.${name}`));
    // A long list of classes is utilities, which change whenever the look does.
    const hasName = first && classes.length <= 3;
    return {
      best: [
        ...(id && isLasting(id) && isSayable(id) ? [`#${escape(id)}`] : []),
        ...attributes('', TEST_IDS),
        ...attributes(tag, ATTRIBUTES),
        ...(hasName ? [first] : []),
        tag,
      ],
      lesser: first && !hasName ? [first, ...others] : others,
    };
  }

  /** Its id and test id, for a search in the source. */
  function idsOf(element: Element): { id?: string; testId?: string } {
    const safe = (name: string) => {
      const value = element.getAttribute(name);
      return value && withoutTokens(value) === value ? value : undefined;
    };
    return { id: safe('id'), testId: TEST_IDS.map(safe).find(Boolean) };
  }

  return { traitsOf, idsOf, isSayable, quote };
}
