import { groupBy, memo } from '../../../common/base/maps';
import type { SourceLine } from '../../../common/pages/elements';
import { align } from './align';
import type { SourceFile, SourceFiles } from './files';
import type { Outline, Rendered } from './in-page/outline';
import { parseTags } from './tags';

/** A file that has only the name of a component's must explain this part of what the component rendered. */
const LEAST_FIT = 0.5;
/** The component's file is known, so a tag of the right name will do unless more speaks against it. */
const STRAY_LIKENESS = -1;

/** Vue tells only a component's file. For each element, this gives its line there, then those of its components' uses. */
export async function linesInVue({ nodes, asked }: Outline, files: SourceFiles): Promise<SourceLine[][]> {
  const tagsOf = memo(({ text }: SourceFile) => parseTags(text, 'template'));

  /** What a slot passes through is in another template, and is left out. */
  function parentOf(node: Rendered): Rendered | null {
    for (let each = nodes[node.parent]; each; each = nodes[each.parent]) if (each.owner === node.owner) return each;
    return null;
  }

  function alignUse(owned: Rendered[], file: SourceFile) {
    const children = groupBy(owned, parentOf);
    return align(children.get(null) ?? [], (node) => children.get(node) ?? [], tagsOf(file), STRAY_LIKENESS);
  }

  const lines = new Map<Rendered, SourceLine>();
  for (const [hint, rendered] of groupBy(nodes, ({ file }) => file)) {
    const uses = [...groupBy(rendered, ({ owner }) => owner).values()];
    const file = await files.find(hint, (file) => {
      const fit = alignUse(uses[0], file).size / uses[0].length;
      return fit >= LEAST_FIT ? fit : 0;
    });
    if (!file) continue;
    for (const owned of uses) {
      const found = alignUse(owned, file);
      for (const node of owned)
        lines.set(node, { file: file.path, line: found.get(node)?.line ?? lines.get(parentOf(node)!)?.line ?? 1 });
    }
  }

  const chainOf = (node?: Rendered): SourceLine[] =>
    node ? [lines.get(node) ?? [], chainOf(nodes[node.owner])].flat() : [];
  return asked.map((at) => chainOf(nodes[at]));
}
