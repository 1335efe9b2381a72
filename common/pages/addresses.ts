/** How pages are named and told apart. Any part of a query or a fragment may be a key or a sign-in's token. */

/** An address with no scheme, such as `localhost:5173/cart`. */
const HOST = /^([^/\\]+@)?(localhost(:\d+)?|[\w.-]+:\d+|\[[\da-f:]+\]:\d+)([/?#]|$)/i;
const SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
/** A site whose scheme was left out, such as `example.com/cart?item=1`. It is refused, and its error names it. */
const BARE_SITE = /^[^/\\:@]+:[^\\/]\S*@|^[\w-]+(\.[\w-]+)+(\/[^?#]*)?[?#].*=/;

/** People paste passwords unescaped, so one may hold `#`, `?` or `/`. What follows a host and port is not one. */
const CREDENTIALS = /^(?:(?!\[|(?:localhost|[^:/]*\.[^:/]*):\d+[/?#]|[^:/]*:\d+[/?])[^/?#@:]*:[^@]*@)?(?:[^/?#]*@)?/;
const SESSION_IN_PATH = /;[^/;=]*=[^/]*/g;

/** The parameters that stay readable in a name: those that choose a view, when their value is a few short words. */
const PLAIN_PARAMETER =
  /^(id|page|tab|view|viewMode|variant|lang|locale|theme|step|sort|category|path)=(\d{1,4}|[/_-]*([a-z]{1,16}\d?([/_-]+|$)){1,6})$/;
const PLAIN_FRAGMENT = /^#(!?\/[^=&]*|([a-zA-Z][a-z]{0,15}[_-]?){1,3}\d{0,3})$/;
const DIGEST = /^~[\da-f]{8}$/;

/** The parts of a web address as it was typed, valid or not. Undefined for a file's path. */
function partsOf(page: string) {
  const [scheme = ''] = SCHEME.exec(page) ?? [];
  if (!scheme && !HOST.test(page) && !BARE_SITE.test(page)) return undefined;
  const [credentials] = /^file:/i.test(scheme) ? [''] : CREDENTIALS.exec(page.slice(scheme.length))!;
  const rest = page.slice(scheme.length + credentials.length);
  const [, place, query, fragment, fragmentQuery] = /^([^?#]*)\??([^#]*)([^?]*)\??(.*)$/s.exec(rest)!;
  return { scheme, credentials, place, query, fragment, fragmentQuery };
}

/** The URL that a URL, or a host and port, stands for. Null for one that is not valid, and undefined for a path. */
export function urlOf(page: string): URL | null | undefined {
  if (!SCHEME.test(page) && !HOST.test(page)) return undefined;
  const { scheme, credentials } = partsOf(page)!;
  const escaped = credentials.replace(/[#?/\\]/g, encodeURIComponent);
  return URL.parse((scheme || 'http://') + escaped + page.slice(scheme.length + credentials.length));
}

/**
 * A name that is safe to print and store. What may be secret in the query or the fragment is replaced by a digest,
 * so that pages that differ only there have distinct names. A name is its own name.
 */
export function pageName(page: string): string {
  const parts = partsOf(page.trim());
  if (!parts) return page;
  const { scheme, place, query, fragment, fragmentQuery } = parts;
  const isPlain = fragment.length < 2 || PLAIN_FRAGMENT.test(fragment) || DIGEST.test(fragment.slice(1));
  const shownFragment = isPlain ? fragment : `#${digest(fragment)}`;
  return scheme + place.replace(SESSION_IN_PATH, '') + shownQuery(query) + shownFragment + shownQuery(fragmentQuery);
}

/** For an address that the user did not type, whose query may change with each visit. A route such as `#/cart` stays. */
export function withoutSecrets(url: string): string {
  const parts = partsOf(url);
  if (!parts) return url.replace(/[?#].*/s, '');
  return parts.scheme + parts.place.replace(SESSION_IN_PATH, '') + routeOf(parts.fragment);
}

/** A message from the browser or the page, with each address in it cut as `withoutSecrets` does. */
export function scrubAddresses(text: string): string {
  return text.replace(/\b(https?|wss?|file):\/\/[^\s"'<>]+|\/[^\s"'<>?#]*[?#;][^\s"'<>]*=[^\s"'<>]*/gi, (address) =>
    withoutSecrets(address).replace(SESSION_IN_PATH, ''),
  );
}

/** One spelling for each page, such as `http://localhost:5173/cart` for `localhost:5173/cart/`. It holds no secret. */
export function pageKey(page: string): string {
  const url = urlOf(/^\d{2,5}$/.test(page) ? `localhost:${page}` : page);
  if (!url) return pageName(page);
  return pageName(`${url.protocol}//${url.host}${pathOf(url)}${url.search}${url.hash.replace(/^#!?\/?$/, '')}`);
}

/** Whether the browser, sent to `asked`, shows that page at `reached`. */
export function isSamePage(asked: URL, reached: URL): boolean {
  const placeOf = (url: URL) =>
    [
      url.hostname.replace(/^www\./, ''),
      // Another scheme is served at another port.
      asked.protocol === reached.protocol && url.port,
      pathOf(url).replace(/\.html?$/, ''),
      routeOf(url.hash.split('?')[0]).replace(/^#!?|\/$/g, ''),
    ].join();
  // A page may add parameters, or drop a token that it has used. One that it changes, as to `?view=login`, leads elsewhere.
  const isChanged = ([name, value]: [string, string]) =>
    PLAIN_PARAMETER.test(`${name}=${value}`) &&
    !reached.searchParams.getAll(name).includes(value) &&
    reached.searchParams.has(name);
  return placeOf(asked) === placeOf(reached) && ![...asked.searchParams].some(isChanged);
}

/** Whether the address is on this machine, as a dev server's is. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Dev servers sign their own certificates. Only that of the host that was asked for is accepted unchecked. */
export function isOwnDevServer(url: URL, asked: URL): boolean {
  return isLoopback(asked) && url.hostname === asked.hostname;
}

function pathOf({ protocol, pathname }: URL): string {
  return protocol === 'file:' ? pathname : pathname.replace(SESSION_IN_PATH, '').replace(/\/(index\.html?)?$/, '');
}

function routeOf(fragment: string): string {
  return /^#!?\/[^=&]*$/.test(fragment) ? fragment : '';
}

function shownQuery(query: string): string {
  const parameters = query.split('&').filter(Boolean);
  const isPlain = (parameter: string) => PLAIN_PARAMETER.test(parameter) || DIGEST.test(parameter);
  const hidden = parameters.filter((parameter) => !isPlain(parameter)).join('&');
  const shown = [...parameters.filter(isPlain), ...(hidden ? [digest(hidden)] : [])];
  return shown.length ? `?${shown.join('&')}` : '';
}

/** FNV-1a. Its 32 bits tell pages apart, and are too few to give a token back. */
function digest(text: string): string {
  const hash = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.codePointAt(0)!, 0x01000193), 0x811c9dc5);
  return `~${(hash >>> 0).toString(16).padStart(8, '0')}`;
}
