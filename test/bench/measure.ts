import { saliency } from '../support/run';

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

/** Runs the CLI, and gives what it printed. */
export async function succeed(...args: string[]): Promise<string> {
  const { status, stdout, stderr } = await saliency(args);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}
