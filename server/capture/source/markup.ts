import { groupBy, memo } from '../../../common/base/maps';
import type { SourceLine } from '../../../common/pages/elements';
import { align } from './align';
import type { SourceFile, SourceFiles } from './files';
import type { Outline, Rendered } from './in-page/outline';
import { parseTags, type Tag } from './tags';

/** A served page is taken to be a file when they share this part of the texts of the one that has fewer. */
const LEAST_FIT = 0.5;
/** An element far from its place in the file needs its id, its text or three classes in common. */
const STRAY_LIKENESS = 3;

/** The tag of each element that was asked about, and the number of texts in common, or 0 if those are too few. */
export function alignHtml({ nodes, asked }: Outline, html: string): { tags: (Tag | undefined)[]; fit: number } {
  const all = parseTags(html, 'html');
  const children = groupBy<Rendered, Rendered | null>(nodes, ({ parent }) => nodes[parent] ?? null);
  const found = align(children.get(null) ?? [], (node) => children.get(node) ?? [], all, STRAY_LIKENESS);
  const isContent = ({ name, text, parent }: Tag) => text && parent && !/^(script|style|title|noscript)$/.test(name);
  const fit = [...found].filter(([node, tag]) => isContent(tag) && isKept(node, tag)).length;
  const most = Math.min(all.filter(isContent).length, nodes.filter(({ text }) => text).length);
  return { tags: asked.map((at) => found.get(nodes[at])), fit: fit >= LEAST_FIT * most ? fit : 0 };
}

/** A script that translates a text leaves the attribute that has its key. */
const isKept = (node: Rendered, { text, attributes }: Tag) =>
  node.text === text ||
  Object.entries(attributes).some(([name, value]) => /^(id$|data-)/.test(name) && node.attributes[name] === value);

/** The addresses under which a server may keep a page's file. */
export function hintsOf(url: string): string[] {
  const [address] = url.split(/[?#]/);
  if (address.endsWith('/')) return [`${address}index.html`];
  return /\.\w+$/.test(address) ? [address] : [`${address}.html`, `${address}/index.html`];
}

/** Each element's line in the HTML file that a frame shows. The page is outlined only if there is a file of its name. */
export async function linesInHtml(
  url: string,
  files: SourceFiles,
  outline: () => Promise<Outline>,
): Promise<SourceLine[][]> {
  if (!/^(https?|file):/.test(url)) return [];
  const aligned = memo(async ({ text }: SourceFile) => alignHtml(await outline(), text));
  for (const hint of hintsOf(url)) {
    const file = await files.find(hint, async (file) => (await aligned(file)).fit);
    if (!file) continue;
    const { tags } = await aligned(file);
    return tags.map((tag) => (tag ? [{ file: file.path, line: tag.line }] : []));
  }
  return [];
}
