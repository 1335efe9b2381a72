import { EnvHttpProxyAgent, fetch } from 'undici';
import type { Hooks } from '../saliency/types';

/** Milliseconds of silence after which a download counts as cut. */
const PATIENCE = 120_000;

/** The first bytes of a file, by one range request through the proxy that HTTPS_PROXY and its kin name. */
export async function downloadPrefix(url: string, length: number, label: string, hooks: Hooks): Promise<Uint8Array> {
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: PATIENCE, bodyTimeout: PATIENCE });
  const bytes = new Uint8Array(length);
  let received = 0;
  let percent = 0;
  try {
    hooks.onProgress?.({ message: label, fraction: 0 });
    const headers = { range: `bytes=0-${length - 1}` };
    const response = await fetch(url, { headers, dispatcher, signal: hooks.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status} ${response.statusText}`.trim());
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      bytes.set(chunk.subarray(0, length - received), received);
      received = Math.min(length, received + chunk.length);
      if (Math.floor((100 * received) / length) > percent) {
        percent = Math.floor((100 * received) / length);
        hooks.onProgress?.({ message: label, fraction: percent / 100 });
      }
      // A server that ignores Range would go on to send the whole file.
      if (received === length) return bytes;
    }
  } catch (error) {
    throw received ? new Error(`the connection was cut at ${percent}%`, { cause: error }) : rootCause(error);
  } finally {
    await dispatcher.destroy();
  }
  throw new Error(`the answer ended early, after ${received} bytes`);
}

/** fetch says only "fetch failed", and keeps the reason further down. */
function rootCause(error: unknown): unknown {
  if (error instanceof AggregateError) return rootCause(error.errors[0]);
  return error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error;
}
