import { messageOf } from '../../../common/base/errors';
import { scrubAddresses } from '../../../common/pages/addresses';

/** Why the browser could not load a page, by Chromium's code. */
const NETWORK_FAULTS: [RegExp, string][] = [
  [/ERR_CONNECTION_REFUSED/, 'nothing is listening there. Is the server running?'],
  [/ERR_NAME_NOT_RESOLVED/, 'the host was not found'],
  [/ERR_(EMPTY_RESPONSE|CONNECTION_RESET|CONNECTION_CLOSED)/, 'the server closed the connection without an answer'],
  [/ERR_CERT_/, "the server's certificate is not trusted"],
  [/ERR_SSL_PROTOCOL_ERROR/, 'the server does not speak https. Try http://'],
  [/ERR_TOO_MANY_REDIRECTS/, 'it redirects in a loop'],
  [/ERR_UNSAFE_PORT/, 'browsers refuse to use this port'],
  [/ERR_INVALID_AUTH_CREDENTIALS/, 'the server asks for a user name and password'],
  [/ERR_ACCESS_DENIED/, 'permission denied'],
  [/Download is starting/, 'it is a download, not a page'],
];

export function explainNetworkFault(message: string): string {
  return NETWORK_FAULTS.find(([code]) => code.test(message))?.[1] ?? message;
}

/** Playwright's messages open with the name of the call, end in a log of many lines, and quote addresses whole. */
export function firstLine(error: unknown): string {
  const [line] = messageOf(error).split('\n');
  return scrubAddresses(line.replace(/\p{Cc}/gu, ' ').replace(/^\w+\.\w+: (Error: )?/, ''));
}

/** Whether a step failed only because the page moved on to another. */
export function wasCutByNavigation(error: unknown): boolean {
  return /context was destroyed|Cannot find context|evaluated only in the context|Unable to (adopt|capture)|Not attached to an active page|Inspected target navigated/i.test(
    messageOf(error),
  );
}
