/** Remembers the answer for each key. It is also sent into pages, so it uses nothing outside itself. */
export function memo<K, V>(compute: (key: K) => V): (key: K) => V {
  const values = new Map<K, V>();
  return (key) => (values.has(key) ? values.get(key)! : values.set(key, compute(key)).get(key)!);
}

/** Leaves out the items that have no key. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
  }
  return groups;
}
