/** Mass at a place: positive at a source, negative at a sink. */
export interface Pile {
  x: number;
  y: number;
  mass: number;
}

/** A pile in the simplex's spanning tree, with the edge to its parent. Every edge runs from a source or to a sink. */
interface Vertex {
  pile: Pile;
  /** Absent where the edge leads to the tree's artificial root. */
  parent: Vertex | undefined;
  flow: number;
  cost: number;
  depth: number;
  potential: number;
  /** The pivot for which depth and potential hold. */
  pivot: number;
}

/** The least work, as mass times Euclidean distance, that moves the sources into the sinks. Exact, by network simplex. */
export function transportCost(sources: Pile[], sinks: Pile[]): number {
  const distances = sources.map((a) => Float64Array.from(sinks, (b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)));
  // At first all mass goes through the root, at a cost that any direct edge beats.
  const detour = distances.reduce((longest, row) => Math.max(longest, ...row), 1);
  const [from, to] = [sources, sinks].map((piles) =>
    piles.map((pile): Vertex => {
      return { pile, parent: undefined, flow: Math.abs(pile.mass), cost: detour, depth: 0, potential: 0, pivot: -1 };
    }),
  );
  const all = [...from, ...to];

  for (let pivot = 0, row = 0, idle = 0; idle < from.length; row = (row + 1) % from.length) {
    if (idle === 0) for (const vertex of all) refresh(vertex, pivot);
    let best = -1;
    let least = -from[row].potential - 1e-9;
    for (let k = 0; k < to.length; k++) {
      const cost = distances[row][k] - to[k].potential;
      if (cost < least) [least, best] = [cost, k];
    }
    if (best < 0) idle++;
    else {
      enter(from[row], to[best], distances[row][best]);
      [pivot, idle] = [pivot + 1, 0];
    }
  }
  // Rounding leaves the two totals slightly apart. That remainder stays on the root's edges.
  return all.reduce((work, { parent, flow, cost }) => (parent ? work + flow * cost : work), 0);
}

function refresh(vertex: Vertex, pivot: number): void {
  if (vertex.pivot === pivot) return;
  const { parent, pile, cost } = vertex;
  if (parent) refresh(parent, pivot);
  vertex.depth = (parent?.depth ?? 0) + 1;
  vertex.potential = (parent?.potential ?? 0) + (pile.mass > 0 ? -cost : cost);
  vertex.pivot = pivot;
}

/** Adds an edge to the tree, sends all it can round the cycle that this closes, and drops the edge that runs dry. */
function enter(source: Vertex, sink: Vertex, cost: number): void {
  const down: Vertex[] = [];
  const up: Vertex[] = [];
  for (let a: Vertex | undefined = source, b: Vertex | undefined = sink; a !== b;) {
    if (a && a.depth > (b?.depth ?? 0)) {
      down.unshift(a);
      a = a.parent;
    } else if (b) {
      up.push(b);
      b = b.parent;
    }
  }
  const losing = [...down.filter(({ pile }) => pile.mass > 0), ...up.filter(({ pile }) => pile.mass < 0)];
  // Of equal edges the last round the cycle leaves, which rules out endless degenerate pivots (Cunningham, 1976).
  const leaving = losing.reduce((least, vertex) => (vertex.flow <= least.flow ? vertex : least));
  const { flow } = leaving;
  for (const vertex of down) vertex.flow += vertex.pile.mass > 0 ? -flow : flow;
  for (const vertex of up) vertex.flow += vertex.pile.mass < 0 ? -flow : flow;

  const [branch, anchor] = leaving.pile.mass > 0 ? [down.reverse(), sink] : [up, source];
  let edge = { parent: anchor, flow, cost };
  for (const vertex of branch.slice(0, branch.indexOf(leaving) + 1)) {
    const reversed = { parent: vertex, flow: vertex.flow, cost: vertex.cost };
    Object.assign(vertex, edge);
    edge = reversed;
  }
}
