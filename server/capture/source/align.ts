import { groupBy } from '../../../common/base/maps';
import type { Rendered } from './in-page/outline';
import { likeness } from './likeness';
import { plainName, type Tag } from './tags';

/** Siblings are compared each with each up to this many pairs, and a stray node with this many tags of its name. */
const MOST_PAIRS = 10_000;
const MOST_STRAYS = 100;

/**
 * Finds the tag that each node was rendered from, from the top down: a node's children are lined up with its tag's.
 * A node that a script moved is looked for in the whole file, and needs a likeness of `least` there.
 */
export function align(tops: Rendered[], childrenOf: (node: Rendered) => Rendered[], tags: Tag[], least: number) {
  const found = new Map<Rendered, Tag>();
  const used = new Set<Tag>();
  const score = (node: Rendered, tag: Tag) => likeness(node, childrenOf(node), tag);
  const pair = (node: Rendered, tag: Tag) => void (found.set(node, tag), used.add(tag));
  const markOf = ({ name, attributes, lead }: Rendered | Tag) => `${plainName(name)} ${attributes.id ?? ''} ${lead}`;
  const byName = groupBy(tags, ({ name }) => name);
  const byId = groupBy(tags, ({ name, attributes }) => attributes.id && `${name} ${attributes.id}`);

  function placeStray(node: Rendered): void {
    const name = plainName(node.name);
    const candidates = byId.get(`${name} ${node.attributes.id}`) ?? byName.get(name)?.slice(0, MOST_STRAYS) ?? [];
    const scored = candidates.flatMap((tag) => (used.has(tag) && !tag.repeats ? [] : { tag, score: score(node, tag) }));
    const [best] = scored.sort((a, b) => b.score - a.score);
    if (best?.score >= least) pair(node, best.tag);
  }

  function alignAlike(nodes: Rendered[], candidates: Tag[]): void {
    // Equal text settles it even where a script has sorted the rows.
    const marked = groupBy(candidates, (tag) => (tag.lead ? markOf(tag) : undefined));
    for (const [mark, alike] of groupBy(nodes, markOf))
      if (marked.get(mark)?.length === alike.length) alike.forEach((node, i) => pair(node, marked.get(mark)![i]));
    const [left, free] = [nodes.filter((node) => !found.has(node)), candidates.filter((tag) => !used.has(tag) || tag.repeats)];
    if (left.length * free.length <= Math.max(MOST_PAIRS, 10 * left.length)) lineUp(left, free, score).forEach(([node, tag]) => pair(node, tag));
    else if (left.length === free.length) left.forEach((node, i) => pair(node, free[i]));
  }

  function alignChildren(nodes: Rendered[], candidates: Tag[]): void {
    const named = groupBy(candidates, ({ name }) => name);
    for (const [name, alike] of groupBy(nodes, ({ name }) => plainName(name))) alignAlike(alike, named.get(name) ?? []);
    for (const node of nodes) if (!found.has(node)) placeStray(node);
    for (const node of nodes) {
      const tag = found.get(node);
      // What is in a repeated tag is rendered anew each time.
      if (tag) release(tag);
      // A wrapper that a script added holds what its parent's tag does.
      if (childrenOf(node).length) alignChildren(childrenOf(node), tag?.children ?? (candidates.length > MOST_STRAYS ? [] : candidates));
    }
  }
  const release = (tag: Tag) => tag.children.forEach((child) => used.delete(child));

  alignChildren(tops, tags[0].children);
  return found;
}

/** The pairs in order that are most alike in sum, by dynamic programming. */
function lineUp(nodes: Rendered[], tags: Tag[], score: (node: Rendered, tag: Tag) => number): [Rendered, Tag][] {
  interface Path {
    sum: number;
    pair?: [Rendered, Tag];
    earlier?: Path;
  }
  let above = Array.from({ length: tags.length + 1 }, (): Path => ({ sum: 0 }));
  for (const node of nodes) {
    const row = [above[0]];
    tags.forEach((tag, at) => {
      const alike = score(node, tag);
      const after = (earlier: Path, gain: number): Path => ({ sum: earlier.sum + alike + gain, pair: [node, tag], earlier });
      // A tag that is always rendered has the better claim.
      const paths = [row[at], above[at + 1], after(above[at], tag.isOptional || tag.repeats ? 2.5 : 3)];
      if (tag.repeats) paths.push(after(above[at + 1], 2));
      row.push(paths.reduce((best, path) => (path.sum > best.sum ? path : best)));
    });
    above = row;
  }
  const pairs: [Rendered, Tag][] = [];
  for (let path = above.at(-1); path?.pair; path = path.earlier) pairs.push(path.pair);
  return pairs;
}
