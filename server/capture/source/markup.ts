import { groupBy, memo } from '../../../common/base/maps';
import type { SourceLine } from '../../../common/pages/elements';
import { align } from './align';
import type { SourceFile, SourceFiles } from './files';
import type { Outline, Rendered } from './in-page/outline';
import { parseTags, type Tag } from './tags';

/** A served page is taken to be a file when it shows at least this part of the file's text. */
const LEAST_FIT = 0.5;
/** An element far from its place in the file needs its id, its text or three classes in common. */
const STRAY_LIKENESS = 3;

/** The tag of each element that was asked about, and the part of the HTML's text that the page shows. */
export function alignHtml({ nodes, asked }: Outline, html: string): { tags: (Tag | undefined)[]; fit: number } {
  const all = parseTags(html, 'html');
  const children = groupBy<Rendered, Rendered | null>(nodes, ({ parent }) => nodes[parent] ?? null);
  const found = align(children.get(null) ?? [], (node) => children.get(node) ?? [], all, STRAY_LIKENESS);
  const isContent = ({ name, text, parent }: Tag) => text && parent && !/^(script|style|title|noscript)$/.test(name);
  const shown = [...found].filter(([node, tag]) => isContent(tag) && node.text === tag.text).length;
  return { tags: asked.map((at) => found.get(nodes[at])), fit: shown / (all.filter(isContent).length || 1) };
}

/** The addresses under which a server may keep a page's file. */
function hintsOf(url: string): string[] {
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
    const file = await files.find(hint, async (file) => {
      const { fit } = await aligned(file);
      return fit >= LEAST_FIT ? fit : 0;
    });
    if (!file) continue;
    const { tags } = await aligned(file);
    return tags.map((tag) => (tag ? [{ file: file.path, line: tag.line }] : []));
  }
  return [];
}
