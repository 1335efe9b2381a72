import { groupBy, memo } from '../../../common/base/maps';
import type { SourceLine } from '../../../common/pages/elements';
import { align } from './align';
import type { SourceFiles } from './files';
import type { Outline, Rendered } from './in-page/outline';
import { parseTags } from './tags';

/** Vue tells only a component's file. For each element, this gives its line there, then those of its components' uses. */
export async function linesInVue({ nodes, asked }: Outline, files: SourceFiles): Promise<SourceLine[][]> {
  const templateOf = memo(async (path: string) => {
    const file = await files.read(path);
    return file && parseTags(file.text, 'template');
  });

  /** What a slot passes through is in another template, and is left out. */
  function parentOf(node: Rendered): Rendered | null {
    for (let each = nodes[node.parent]; each; each = nodes[each.parent]) if (each.owner === node.owner) return each;
    return null;
  }

  const lines = new Map<Rendered, SourceLine>();
  for (const owned of groupBy(nodes, ({ owner }) => owner).values()) {
    const [{ file }] = owned;
    const tags = file && (await templateOf(file));
    if (!tags) continue;
    const children = groupBy(owned, parentOf);
    const found = align(children.get(null) ?? [], (node) => children.get(node) ?? [], tags, -1);
    for (const node of owned)
      lines.set(node, { file, line: found.get(node)?.line ?? lines.get(parentOf(node)!)?.line ?? 1 });
  }

  const chainOf = (node?: Rendered): SourceLine[] =>
    node ? [lines.get(node) ?? [], chainOf(nodes[node.owner])].flat() : [];
  return asked.map((at) => chainOf(nodes[at]));
}
