import type { Frame, JSHandle } from 'playwright-core';
import { memo } from '../../../common/base/maps';
import type { Origin, SourceLine } from '../../../common/pages/elements';
import { send } from '../in-page/send';
import { linesInAstro } from './astro';
import type { SourceFiles } from './files';
import { readClues, type Clue } from './in-page/clues';
import { outline, type Outline } from './in-page/outline';
import { alignHtml, linesInHtml } from './markup';
import { fetchText, SourceMaps } from './source-maps';
import { LEAD_LENGTH } from './tags';
import { linesInVue } from './vue';

/** Where each of a frame's elements is written. */
export async function findOrigins(frame: Frame, elements: JSHandle<Element[]>, files: SourceFiles): Promise<Origin[]> {
  const tools = await send(frame, { readClues, outline });
  const [json, isAstro] = await tools.evaluate(
    (tools, elements) =>
      [JSON.stringify(tools.readClues(elements)), Boolean(document.querySelector('script[src*="dev-toolbar"]'))] as const,
    elements,
  );
  const clues = JSON.parse(json) as Clue[];
  const outlineOf = memo(async (vue: boolean) => {
    const request = [elements, vue, LEAD_LENGTH] as const;
    return JSON.parse(await tools.evaluate((tools, request) => JSON.stringify(tools.outline(...request)), request)) as Outline;
  });

  const linesBy = memo(async (kind: 'vue' | 'html'): Promise<SourceLine[][]> => {
    if (kind === 'vue') return linesInVue(await outlineOf(true), files);
    if (!isAstro) return linesInHtml(frame.url(), files, () => outlineOf(false));
    // Astro's toolbar takes the marks off the elements, so they are read from the HTML.
    const html = (await fetchText(frame, frame.url())) ?? '';
    return linesInAstro(alignHtml(await outlineOf(false), html).tags, files);
  });

  const maps = new SourceMaps(frame, files);
  const fileAt = memo((hint: string) => files.find(hint, ({ path }) => path.replaceAll('\\', '/').endsWith(hint)));
  async function resolve({ file, line }: SourceLine): Promise<SourceLine | undefined> {
    const found = await fileAt(file);
    return found && { file: found.path, line };
  }

  async function originOf(clue: Clue, at: number): Promise<Origin> {
    if (clue.kind === 'calls') return firstTwo(clue.calls, maps.traceCall);
    if (clue.kind === 'places') return firstTwo(clue.places, resolve);
    return firstTwo((await linesBy(clue.kind))[at] ?? [], (line) => line);
  }
  return Promise.all(clues.map(originOf));
}

/** The components of packages are passed over, so a library's button leads to the line that uses it. */
async function firstTwo<T>(chain: T[], resolve: (link: T) => SourceLine | Promise<SourceLine | undefined>): Promise<Origin> {
  let source: SourceLine | undefined;
  for (const link of chain) {
    const line = await resolve(link);
    if (source && line) return { source, usedAt: line };
    source ??= line;
  }
  return source ? { source } : {};
}
