import { once } from 'node:events';
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { connect } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { urlToHttpOptions } from 'node:url';
import { SaliencyError } from '../../common/base/errors';
import { siteOf } from './sites';

const INTERVAL_MS = 1000;
const PATIENCE_MS = 5000;
/** What a proxy answers for a server behind it that is down. */
const GATEWAY_ERRORS = [502, 503, 504];
const LOCAL_NAME = /^(localhost|127\.[\d.]+|\[::1\]|.+\.(localhost|test|local))$/;

/** Asks one dev server whether it is there, for as long as anyone listens. */
class Server {
  readonly listeners = new Set<() => void>();
  /** Undefined until the first answer. */
  up?: boolean;

  constructor(private readonly url: URL) {}

  async follow(): Promise<void> {
    while (this.listeners.size) {
      // A bare connection leaves no line in the server's log. It proves less, since a port may be only forwarded.
      this.set(await (this.up === false ? this.answers() : this.accepts()));
      await pause(INTERVAL_MS, undefined, { ref: false });
    }
    servers.delete(this.url.origin);
  }

  async doubt(): Promise<void> {
    if (this.up !== false) this.set(await this.answers());
  }

  private set(up: boolean): void {
    const changed = this.up === !up;
    this.up = up;
    if (changed) for (const listener of [...this.listeners]) listener();
  }

  private async accepts(): Promise<boolean> {
    const { hostname, port = this.url.protocol === 'https:' ? 443 : 80 } = urlToHttpOptions(this.url);
    const socket = connect({ host: hostname!, port: Number(port), autoSelectFamily: true });
    return reached(once(socket, 'connect', { signal: AbortSignal.timeout(PATIENCE_MS) }).then(() => true), socket);
  }

  private async answers(): Promise<boolean> {
    // Nothing is sent or read, so a dev server's own certificate will do.
    const options = { method: 'HEAD', rejectUnauthorized: false, agent: false };
    const request = (this.url.protocol === 'https:' ? https : http)(this.url, options).end();
    const response = once(request, 'response', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return reached(
      response.then(([answer]) => !GATEWAY_ERRORS.includes((answer as IncomingMessage).statusCode!)),
      request,
    );
  }
}

/** A server that is slow, as one is while it compiles, is there. */
async function reached(probe: Promise<boolean>, connection: NodeJS.EventEmitter & { destroy(): void }) {
  connection.on('error', () => {});
  return probe.catch((error: Error) => error.name === 'AbortError').finally(() => connection.destroy());
}

const servers = new Map<string, Server>();

/** Calls back when a page's dev server goes down or comes back. Files and public sites are not watched. */
export function watchServer(page: string, onChange: () => void): { dispose(): void } {
  const site = siteOf(page);
  const url = site ? new URL(site) : undefined;
  if (!url || !(url.port || LOCAL_NAME.test(url.hostname))) return { dispose() {} };
  const known = servers.get(url.origin);
  const server = known ?? new Server(url);
  const listener = () => onChange();
  server.listeners.add(listener);
  servers.set(url.origin, server);
  if (!known) void server.follow();
  return { dispose: () => void server.listeners.delete(listener) };
}

/** For a page that failed to load. If its server is down, those who watch it will hear when it is back. */
export async function isServerDown(page: string): Promise<boolean> {
  const server = servers.get(siteOf(page) ?? '');
  await server?.doubt();
  return server?.up === false;
}

/** A page failed because its dev server is down, so it is loaded again when that is back. */
export class ServerDown extends SaliencyError {}
