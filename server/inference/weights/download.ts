import { setTimeout as sleep } from 'node:timers/promises';
import tls from 'node:tls';
import pRetry from 'p-retry';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import type { Hooks } from '../../../common/attention/analysis';

/** Milliseconds of silence after which a download counts as cut. */
const PATIENCE = 120_000;

/** What a download that was cancelled or cut had received. The next one of that address goes on from there. */
const unfinished = new Map<string, Uint8Array>();

/** The waits are 0.5, 1, 2, 4 and 8 seconds, after any time that the server asks for. */
const BACK_OFF = { retries: 5, minTimeout: 500 };
const LONGEST_ASKED_WAIT_MS = 60_000;

/** An answer of a server that is overloaded or limits its rate, which may well serve a little later. */
class Busy extends Error {
  constructor(
    message: string,
    readonly waitMs: number,
  ) {
    super(message);
  }
}

/** The first bytes of a file, by a range request through the proxy that HTTPS_PROXY and its kin name. */
export function downloadPrefix(
  address: URL,
  length: number,
  label: string,
  hooks: Hooks,
): Promise<Uint8Array<ArrayBuffer>> {
  const { signal } = hooks;
  return pRetry(() => request(address, length, label, hooks), {
    ...BACK_OFF,
    signal,
    async shouldRetry({ error }) {
      if (!(error instanceof Busy)) return false;
      hooks.onProgress?.({ message: `Trying the download again, since ${error.message}` });
      return sleep(error.waitMs, true, { signal });
    },
  });
}

async function request(address: URL, length: number, label: string, hooks: Hooks): Promise<Uint8Array<ArrayBuffer>> {
  const dispatcher = proxyAgent();
  const { url, credentials } = splitCredentials(address);
  const bytes = new Uint8Array(length);
  let received = 0;
  let percent = -1;
  function receive(chunk: Uint8Array): void {
    bytes.set(chunk.subarray(0, length - received), received);
    received = Math.min(length, received + chunk.length);
    if (Math.floor((100 * received) / length) === percent) return;
    percent = Math.floor((100 * received) / length);
    hooks.onProgress?.({ message: label, fraction: percent / 100 });
  }

  receive(unfinished.get(url) ?? new Uint8Array());
  unfinished.delete(url);
  let answered = false;
  try {
    const headers = { ...credentials, range: `bytes=${received}-${length - 1}` };
    const response = await fetch(url, { headers, dispatcher, signal: hooks.signal });
    if (!response.ok) throw refusalOf(response);
    answered = true;
    // A server that ignores Range sends the whole file, from its start.
    if (!response.headers.get('content-range')?.startsWith(`bytes ${received}-`)) received = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      receive(chunk);
      if (received === length) return bytes;
    }
  } catch (error) {
    if (received > 0 && received < length) unfinished.set(url, bytes.slice(0, received));
    throw answered ? new Error(`the connection was cut at ${percent}%`, { cause: error }) : rootCause(error);
  } finally {
    await dispatcher.destroy();
  }
  throw new Error(`the answer ended early, after ${received} bytes`);
}

function refusalOf({ status, statusText, headers }: Response): Error {
  const message = `the server answered ${status} ${statusText}`.trim();
  const waitMs = Math.min(1000 * (Number(headers.get('retry-after')) || 0), LONGEST_ASKED_WAIT_MS);
  return status === 429 || status >= 500 ? new Busy(message, waitMs) : new Error(message);
}

/** fetch refuses an address that holds them, and would print it. */
function splitCredentials(address: URL) {
  const { origin, pathname, username, password } = address;
  const basic = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
  return { url: origin + pathname, credentials: username ? { authorization: `Basic ${basic}` } : undefined };
}

function proxyAgent(): EnvHttpProxyAgent {
  // From Node 22.15 on, as in desktop VS Code, a company's authority can be read from the system.
  const { getCACertificates } = tls as { getCACertificates?: (store: string) => string[] };
  const trust = { ca: getCACertificates && [...getCACertificates('default'), ...getCACertificates('system')] };
  try {
    return new EnvHttpProxyAgent({
      headersTimeout: PATIENCE,
      bodyTimeout: PATIENCE,
      requestTls: trust,
      proxyTls: trust,
    });
  } catch (cause) {
    throw new Error('the proxy must be given as a URL, such as http://proxy:8080', { cause });
  }
}

/** fetch says only "fetch failed", and keeps the reason further down. */
function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}
