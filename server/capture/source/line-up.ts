import type { Rendered } from './in-page/outline';
import type { Tag } from './tags';

interface Path {
  sum: number;
  pair?: [Rendered, Tag];
  earlier?: Path;
}

/** What a pair adds to its likeness. A tag that is always rendered has the best claim, and a loop's next turn the least. */
const GAINS = { certain: 3, optional: 2.5, again: 2 };

/** The pairs in order that are most alike in sum, by dynamic programming. */
export function lineUp(nodes: Rendered[], tags: Tag[], score: (node: Rendered, tag: Tag) => number): [Rendered, Tag][] {
  const loopEnds = new Map(tags.map(({ loop }, at) => [loop, at + 1]));
  let above = Array.from({ length: tags.length + 1 }, (): Path => ({ sum: 0 }));
  for (const node of nodes) {
    const row = [above[0]];
    tags.forEach((tag, at) => {
      const alike = score(node, tag);
      const after = (earlier: Path, gain: number): Path => ({
        sum: earlier.sum + alike + gain,
        pair: [node, tag],
        earlier,
      });
      const paths = [
        row[at],
        above[at + 1],
        after(above[at], tag.isOptional || tag.loop ? GAINS.optional : GAINS.certain),
      ];
      if (tag.loop) paths.push(after(above[loopEnds.get(tag.loop)!], GAINS.again));
      row.push(paths.reduce((best, path) => (path.sum > best.sum ? path : best)));
    });
    above = row;
  }
  const pairs: [Rendered, Tag][] = [];
  for (let path = above.at(-1); path?.pair; path = path.earlier) pairs.push(path.pair);
  return pairs;
}
