import tls from 'node:tls';
import { EnvHttpProxyAgent, fetch } from 'undici';
import type { Hooks } from '../../../common/attention/analysis';

/** Milliseconds of silence after which a download counts as cut. */
const PATIENCE = 120_000;

/** What a download that was cancelled or cut had received. The next one of that address goes on from there. */
const unfinished = new Map<string, Uint8Array>();

/** The first bytes of a file, by one range request through the proxy that HTTPS_PROXY and its kin name. */
export async function downloadPrefix(address: URL, length: number, label: string, hooks: Hooks): Promise<Uint8Array> {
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
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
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
