import { randomUUID } from 'node:crypto';
import type { CDPSession, ElementHandle } from 'playwright-core';
import type { SourceLine, StyleRule } from '../../../common/pages/elements';
import type { SourceFile, SourceFiles } from './files';
import { hintsOf } from './markup';
import { lineOfRule } from './rules';
import { sessionOf, SourceMaps } from './source-maps';

interface Sheet {
  styleSheetId: string;
  sourceURL: string;
  sourceMapURL?: string;
  ownerNode?: number;
  isInline: boolean;
}

/** The user's style rules that match an element, the one that wins first. */
export async function findStyles(element: ElementHandle<Element>, files: SourceFiles): Promise<StyleRule[]> {
  const frame = (await element.ownerFrame())!;
  const maps = new SourceMaps(frame, files);
  const session = await sessionOf(frame);
  const sheets = new Map<string, Sheet>();
  session.on('CSS.styleSheetAdded', ({ header }) => sheets.set(header.styleSheetId, header));
  await session.send('DOM.enable');
  await session.send('CSS.enable');

  async function fileOf(sheet: Sheet, holdsRule: (file: SourceFile) => boolean): Promise<SourceFile | undefined> {
    const owner = sheet.ownerNode && (await session.send('DOM.describeNode', { backendNodeId: sheet.ownerNode }));
    const attributes = (owner && owner.node.attributes) || [];
    // Vite injects each module's styles, and names the module.
    const named = attributes.indexOf('data-vite-dev-id');
    const hints = named >= 0 ? [attributes[named + 1]] : sheet.isInline ? hintsOf(frame.url()) : [sheet.sourceURL];
    return (await Promise.all(hints.map((hint) => files.find(hint, holdsRule)))).find(Boolean);
  }

  async function placeOf(
    sheet: Sheet,
    selector: string,
    line: number,
    column: number,
  ): Promise<SourceLine | undefined> {
    const map = sheet.sourceMapURL && (await maps.load(sheet.sourceMapURL, sheet.sourceURL || frame.url()));
    const mapped = map && (await maps.trace(map, line + 1, column));
    if (mapped) return mapped;
    const { text } = await session.send('CSS.getStyleSheetText', { styleSheetId: sheet.styleSheetId });
    const lineIn = (file: SourceFile) => lineOfRule(file.text, { text, selector, line, column });
    const file = await fileOf(sheet, (file) => Boolean(lineIn(file)));
    const found = file && lineIn(file);
    return found ? { file: file.path, line: found } : undefined;
  }

  try {
    const nodeId = await nodeIdOf(element, session);
    const { matchedCSSRules = [] } = await session.send('CSS.getMatchedStylesForNode', { nodeId });
    const rules = matchedCSSRules
      .reverse()
      .map(async ({ rule: { styleSheetId = '', selectorList }, matchingSelectors }) => {
        const { text: selector, range } = selectorList.selectors[matchingSelectors.at(-1) ?? 0];
        const sheet = sheets.get(styleSheetId);
        const place = sheet && range && (await placeOf(sheet, selector, range.startLine, range.startColumn));
        return place ? [{ ...place, selector }] : [];
      });
    return (await Promise.all(rules)).flat();
  } finally {
    await session.detach();
  }
}

/** Playwright does not tell the protocol's id of a node, so the node is marked and searched for. */
async function nodeIdOf(element: ElementHandle<Element>, session: CDPSession): Promise<number> {
  const mark = `data-${randomUUID()}`;
  await element.evaluate((element, mark) => element.toggleAttribute(mark), mark);
  await session.send('DOM.getDocument');
  const { searchId } = await session.send('DOM.performSearch', { query: mark });
  const { nodeIds } = await session.send('DOM.getSearchResults', { searchId, fromIndex: 0, toIndex: 1 });
  return nodeIds[0];
}
