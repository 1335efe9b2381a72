import { groupBy } from '../../../common/base/maps';
import type { Rendered } from './in-page/outline';
import { likeness } from './likeness';
import { lineUp } from './line-up';
import { plainName, type Tag } from './tags';

/** Siblings are compared each with each up to this many pairs, and a stray node with this many tags of its name. */
const MOST_PAIRS = 10_000;
const MOST_STRAYS = 100;

/** `<Button>` is no `<button>`. */
const sortOf = ({ name, isComponent }: Rendered | Tag) => `${isComponent ? '<' : ''}${plainName(name)}`;
const markOf = ({ name, attributes, lead }: Rendered | Tag) => `${plainName(name)} ${attributes.id ?? ''} ${lead}`;

/**
 * Finds the tag that each node was rendered from, from the top down: a node's children are lined up with its tag's.
 * A node that a script moved is looked for in the whole file, and needs a likeness of `least` there.
 */
export function align(tops: Rendered[], childrenOf: (node: Rendered) => Rendered[], tags: Tag[], least: number) {
  const found = new Map<Rendered, Tag>();
  const used = new Set<Tag>();
  const score = (node: Rendered, tag: Tag) => likeness(node, childrenOf(node), tag);
  const isFree = (tag: Tag) => !used.has(tag) || Boolean(tag.loop);
  const unplaced = (nodes: Rendered[]) => nodes.filter((node) => !found.has(node));
  const byName = groupBy(tags, ({ name }) => name);
  const byId = groupBy(tags, ({ name, attributes }) => attributes.id && `${name} ${attributes.id}`);

  function pair(node: Rendered, tag: Tag): void {
    found.set(node, tag);
    used.add(tag);
  }

  function placeStray(node: Rendered): void {
    const name = plainName(node.name);
    const candidates = byId.get(`${name} ${node.attributes.id}`) ?? byName.get(name)?.slice(0, MOST_STRAYS) ?? [];
    const scored = candidates.filter(isFree).map((tag) => ({ tag, score: score(node, tag) }));
    const best = scored.sort((a, b) => b.score - a.score).at(0);
    if (best && best.score >= least) pair(node, best.tag);
  }

  function alignAlike(nodes: Rendered[], candidates: Tag[]): void {
    if (!nodes.length || !candidates.length) return;
    // Equal text settles it even where a script has sorted the rows.
    const marked = groupBy(candidates, (tag) => (tag.lead ? markOf(tag) : undefined));
    for (const [mark, alike] of groupBy(nodes, markOf))
      if (marked.get(mark)?.length === alike.length) alike.forEach((node, i) => pair(node, marked.get(mark)![i]));
    const [left, free] = [unplaced(nodes), candidates.filter(isFree)];
    if (left.length * free.length <= Math.max(MOST_PAIRS, 10 * left.length))
      for (const [node, tag] of lineUp(left, free, score)) pair(node, tag);
    else if (left.length === free.length) left.forEach((node, i) => pair(node, free[i]));
  }

  function alignChildren(nodes: Rendered[], candidates: Tag[]): void {
    const sorted = groupBy(candidates, sortOf);
    for (const [sort, alike] of groupBy(nodes, sortOf)) alignAlike(alike, sorted.get(sort) ?? []);
    // A component may be used under any name, and `<component>` may render anything.
    const unnamed = candidates.filter((tag) => tag.isComponent && !used.has(tag));
    alignAlike(
      unplaced(nodes).filter(({ isComponent }) => isComponent),
      unnamed,
    );
    alignAlike(
      unplaced(nodes),
      unnamed.filter(({ name }) => name === 'component'),
    );
    unplaced(nodes).forEach(placeStray);

    for (const node of nodes.filter((node) => childrenOf(node).length)) {
      const inner = found.get(node)?.children;
      // What is in a repeated tag is rendered anew each time.
      for (const child of inner ?? []) used.delete(child);
      // A wrapper that a script added holds what its parent's tag does.
      alignChildren(childrenOf(node), inner ?? (candidates.length > MOST_STRAYS ? [] : candidates));
    }
  }

  alignChildren(tops, tags[0].children);
  return found;
}
