import type { Frame, JSHandle } from 'playwright-core';
import { memo } from '../../../common/base/maps';
import type { Origin, SourceLine } from '../../../common/pages/elements';
import { send } from '../in-page/send';
import { linesInAstro } from './astro';
import type { SourceFiles } from './files';
import { readClues, type Clues, type Link } from './in-page/clues';
import { outline, type Outline } from './in-page/outline';
import { locateMarks } from './marks';
import { alignHtml, linesInHtml } from './markup';
import { fetchText, SourceMaps } from './source-maps';
import { LEAD_LENGTH } from './tags';
import { linesInVue } from './vue';

/** Where each of a frame's elements is written. */
export async function findOrigins(frame: Frame, elements: JSHandle<Element[]>, files: SourceFiles): Promise<Origin[]> {
  const tools = await send(frame, { readClues, outline, memo });
  const json = await tools.evaluate((tools, elements) => JSON.stringify(tools.readClues(elements, tools)), elements);
  const { links, starts } = JSON.parse(json) as Clues;
  const linesFrom = followLinks(links, frame, files);

  const outlineOf = memo(async (vue: boolean) => {
    const request = [elements, vue, LEAD_LENGTH] as const;
    const json = await tools.evaluate((tools, request) => JSON.stringify(tools.outline(...request)), request);
    return JSON.parse(json) as Outline;
  });
  const linesIn = memo(async (kind: 'vue' | 'astro' | 'html'): Promise<SourceLine[][]> => {
    if (kind === 'vue') return linesInVue(await outlineOf(true), files);
    if (kind === 'html') return linesInHtml(frame.url(), files, () => outlineOf(false));
    // Astro's toolbar takes the marks off the elements, so they are read from the HTML.
    const html = (await fetchText(frame, frame.url())) ?? '';
    return linesInAstro(alignHtml(await outlineOf(false), html).tags, files);
  });

  return Promise.all(
    starts.map(async (start, at) => {
      const [source, usedAt] = typeof start === 'number' ? await linesFrom(start) : ((await linesIn(start))[at] ?? []);
      return { ...(source && { source }), ...(usedAt && { usedAt }) };
    }),
  );
}

/** Gives the first two of the user's lines from a link outwards. So a package's button leads to the line that uses it. */
function followLinks(links: Link[], frame: Frame, files: SourceFiles): (start: number) => Promise<SourceLine[]> {
  const maps = new SourceMaps(frame, files);
  const locate = locateMarks(
    links.flatMap(({ mark }) => mark ?? []),
    files,
  );

  const lineOf = memo(async ({ mark, calls = [] }: Link) => {
    for (const call of calls) {
      const line = await maps.traceCall(call);
      if (line) return line;
    }
    return mark && locate(mark);
  });

  return async (start) => {
    const lines: SourceLine[] = [];
    for (let at: number | undefined = start; at !== undefined && lines.length < 2; at = links[at].outer) {
      const line = await lineOf(links[at]);
      if (line) lines.push(line);
    }
    return lines;
  };
}
