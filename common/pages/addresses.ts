/** An address with no scheme, such as `localhost:5173/cart`. */
export const HOST = /^([^/\\@]+@)?(localhost(:\d+)?|[\w.-]+:\d+|\[[\da-f:]+\]:\d+)([/?#]|$)/i;

/** For messages and reports: without the user name and password. */
export function pageName(page: string): string {
  return page.replace(HOST.test(page) ? /^()[^/?#]*@/ : /^(https?:\/\/)[^/?#]*@/i, '$1');
}

/** For an address that the user did not type, whose query may hold a key or a sign-in's token. */
export function withoutSecrets(url: string): string {
  return pageName(url).replace(/[?#].*/s, '');
}
