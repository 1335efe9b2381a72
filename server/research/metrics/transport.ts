/** Mass at a place: positive at a source, negative at a sink. */
export interface Pile {
  x: number;
  y: number;
  mass: number;
}

/** The least work, as mass times Euclidean distance, that moves the sources into the sinks. Exact, by network simplex. */
export function transportCost(sources: Pile[], sinks: Pile[]): number {
  const distances = sources.map((source) => {
    const row = new Float64Array(sinks.length);
    sinks.forEach(({ x, y }, k) => (row[k] = Math.sqrt((source.x - x) ** 2 + (source.y - y) ** 2)));
    return row;
  });
  const detour = distances.reduce((longest, row) => row.reduce((a, b) => Math.max(a, b), longest), 1);
  const tree = new SpanningTree([...sources, ...sinks], sources.length, detour);
  const sinkPotentials = tree.potential.subarray(sources.length);

  // Each source in turn takes the sink that saves most, until a whole round finds no saving.
  for (let source = 0, idle = 0; idle < sources.length; source = (source + 1) % sources.length) {
    const row = distances[source];
    let best = -1;
    let least = -tree.potential[source] - 1e-9;
    for (let k = 0; k < row.length; k++) {
      if (row[k] - sinkPotentials[k] >= least) continue;
      least = row[k] - sinkPotentials[k];
      best = k;
    }
    idle = best < 0 ? idle + 1 : 0;
    if (best >= 0) tree.pivot(source, sources.length + best, row[best]);
  }
  return tree.work();
}

/** The edges that may carry mass. Each pile holds the one to its parent, which runs from a source or to a sink. */
class SpanningTree {
  readonly potential: Float64Array;
  private readonly root: number;
  private readonly parent: Int32Array;
  private readonly children: number[][];
  private readonly depth: Int32Array;
  private readonly flow: Float64Array;
  private readonly cost: Float64Array;

  /** At first all mass goes through an artificial root, by a detour that any direct edge beats. */
  constructor(
    piles: Pile[],
    private readonly sources: number,
    detour: number,
  ) {
    this.root = piles.length;
    this.parent = new Int32Array(piles.length).fill(this.root);
    this.children = [...piles.map(() => []), [...piles.keys()]];
    this.flow = Float64Array.from(piles, ({ mass }) => Math.abs(mass));
    this.cost = new Float64Array(piles.length).fill(detour);
    this.depth = new Int32Array(piles.length + 1);
    this.potential = new Float64Array(piles.length + 1);
    for (const pile of piles.keys()) this.settle(pile);
  }

  /** Adds an edge, sends all it can round the cycle that this closes, and drops the edge that runs dry. */
  pivot(source: number, sink: number, cost: number): void {
    const { parent, depth, flow, sources } = this;
    const aboveSource: number[] = [];
    const aboveSink: number[] = [];
    for (let a = source, b = sink; a !== b;) {
      if (depth[a] > depth[b]) {
        aboveSource.push(a);
        a = parent[a];
      } else {
        aboveSink.push(b);
        b = parent[b];
      }
    }

    // Of equal edges the last round the cycle leaves, which rules out endless degenerate pivots (Cunningham, 1976).
    let leaving = source;
    let sent = Infinity;
    for (const pile of aboveSource) if (pile < sources && flow[pile] < sent) sent = flow[(leaving = pile)];
    for (const pile of aboveSink) if (pile >= sources && flow[pile] <= sent) sent = flow[(leaving = pile)];
    for (const pile of aboveSource) flow[pile] += pile < sources ? -sent : sent;
    for (const pile of aboveSink) flow[pile] += pile < sources ? sent : -sent;

    if (leaving < sources) this.graft(source, sink, sent, cost, leaving);
    else this.graft(sink, source, sent, cost, leaving);
    this.settle(leaving < sources ? source : sink);
  }

  /** Rounding leaves the totals of sources and sinks slightly apart. That remainder stays on the root's edges. */
  work(): number {
    return this.flow.reduce(
      (work, flow, pile) => (this.parent[pile] === this.root ? work : work + flow * this.cost[pile]),
      0,
    );
  }

  /** Hangs a pile under a new parent, and turns round the edges above it, up to that of `last`. */
  private graft(pile: number, parent: number, flow: number, cost: number, last: number): void {
    const siblings = this.children[this.parent[pile]];
    siblings[siblings.indexOf(pile)] = siblings[siblings.length - 1];
    siblings.pop();
    if (pile !== last) this.graft(this.parent[pile], pile, this.flow[pile], this.cost[pile], last);
    this.children[parent].push(pile);
    this.parent[pile] = parent;
    this.flow[pile] = flow;
    this.cost[pile] = cost;
  }

  /** Works out the depths and potentials of a pile and all below it. */
  private settle(pile: number): void {
    const parent = this.parent[pile];
    this.depth[pile] = this.depth[parent] + 1;
    this.potential[pile] = this.potential[parent] + (pile < this.sources ? -this.cost[pile] : this.cost[pile]);
    const children = this.children[pile];
    for (let i = 0; i < children.length; i++) this.settle(children[i]);
  }
}
