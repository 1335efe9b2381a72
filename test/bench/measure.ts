export interface Row {
  name: string;
  value: number;
  unit: string;
}

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function timed(task: () => unknown): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** The median time of a task over items, one after the other. */
export async function medianTime<T>(items: T[], task: (item: T) => unknown): Promise<number> {
  const times = [];
  for (const item of items) times.push(await timed(() => task(item)));
  return median(times);
}
