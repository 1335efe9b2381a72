import { HOST } from '../../common/pages/addresses';

/** The scheme, host and port of a page. Undefined for a file. */
export function siteOf(page: string): string | undefined {
  const address = HOST.test(page) ? `http://${page}` : page;
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).origin : undefined;
}
