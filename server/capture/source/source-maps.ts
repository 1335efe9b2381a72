import { AnyMap, originalPositionFor, sourceContentFor, type TraceMap } from '@jridgewell/trace-mapping';
import type { CDPSession, Frame } from 'playwright-core';
import { memo } from '../../../common/base/maps';
import type { SourceLine } from '../../../common/pages/elements';
import { isSameText, type SourceFiles } from './files';

const FETCH_MS = 5000;

/** Asks the page's own server, as the page would. No other host is asked. */
export function fetchText(frame: Frame, url: string): Promise<string | undefined> {
  return frame.evaluate(
    ([url, ms]) =>
      fetch(url, { mode: 'same-origin', cache: 'force-cache', signal: AbortSignal.timeout(ms) })
        .then((response) => (response.ok ? response.text() : undefined))
        .catch(() => undefined),
    [url, FETCH_MS] as const,
  );
}

/** A frame has a session of its own only where it has its own process. */
export function sessionOf(frame: Frame): Promise<CDPSession> {
  const parent = frame.parentFrame();
  const session = frame.page().context().newCDPSession(frame);
  return parent ? session.catch(() => sessionOf(parent)) : session;
}

/** Leads from a place in what the browser ran to the user's file. */
export class SourceMaps {
  constructor(
    private readonly frame: Frame,
    private readonly files: SourceFiles,
  ) {}

  /** `base` is the address of the script or style sheet that names the map. */
  async load(mapUrl: string, base: string): Promise<TraceMap | undefined> {
    const [, encoding, data] = /^data:[^,]*?(base64)?,(.*)/s.exec(mapUrl) ?? [];
    const url = data ? base : URL.parse(mapUrl, base)?.href;
    try {
      const inline = data && (encoding ? Buffer.from(data, 'base64').toString() : decodeURIComponent(data));
      const json = inline || (url && (await this.textAt(url)));
      return json ? new AnyMap(json, url) : undefined;
    } catch {
      return undefined;
    }
  }

  /** `line` counts from 1 and `column` from 0. */
  async trace(map: TraceMap, line: number, column: number): Promise<SourceLine | undefined> {
    const { source, line: original } = originalPositionFor(map, { line, column });
    const file = source && (await this.filesOf(map)(source));
    return file ? { file: file.path, line: original } : undefined;
  }

  private readonly filesOf = memo((map: TraceMap) =>
    memo((source: string) => {
      const content = sourceContentFor(map, source);
      return this.files.find(source, ({ text }) => content === null || isSameText(content, text));
    }),
  );

  private async textAt(url: string): Promise<string | undefined> {
    return url.startsWith('file:') ? (await this.files.find(url, () => true))?.text : fetchText(this.frame, url);
  }

  /** The place of one line of a stack trace. */
  readonly traceCall = memo(async (call: string): Promise<SourceLine | undefined> => {
    const [, url, line, column] = /([\w-]+:\/\/.*):(\d+):(\d+)\)?$/.exec(call) ?? [];
    const map = url && !url.includes('node_modules') && (await this.mapOf(url));
    return map ? this.trace(map, Number(line), Number(column) - 1) : undefined;
  });

  private readonly mapOf = memo(async (url: string) => {
    const script = /^(https?|file):/.test(url) ? await this.textAt(url) : undefined;
    const named =
      script && /^\/\/# sourceMappingURL=(\S+)/.exec(script.slice(script.lastIndexOf('//# sourceMappingURL=')))?.[1];
    const mapUrl = script ? named : (await this.evaluatedScripts(this.frame)).get(url);
    return mapUrl ? this.load(mapUrl, url) : undefined;
  });

  /** Server components and webpack's modules are evaluated from strings, so only the debugger knows their maps. */
  private readonly evaluatedScripts = memo(async (frame: Frame) => {
    const maps = new Map<string, string | undefined>();
    const session = await sessionOf(frame);
    session.on('Debugger.scriptParsed', ({ url, sourceMapURL }) => maps.set(url, sourceMapURL));
    await session.send('Debugger.enable');
    await session.detach();
    return maps;
  });
}
