/** A mean over images, with its 95% confidence interval. A single image has no interval. */
export interface Estimate {
  mean: number;
  low?: number;
  high?: number;
}

/** Student's t interval. Values that are NaN are left out, and with none left there is no estimate. */
export function estimate(scores: readonly number[]): Estimate | undefined {
  const values = scores.filter((score) => !Number.isNaN(score));
  const count = values.length;
  if (count === 0) return undefined;
  const mean = values.reduce((total, value) => total + value) / count;
  if (count === 1) return { mean };
  const variance = values.reduce((total, value) => total + (value - mean) ** 2, 0) / (count - 1);
  const margin = studentQuantile(count - 1) * Math.sqrt(variance / count);
  return { mean, low: mean - margin, high: mean + margin };
}

/** The 97.5% point of Student's t: tabulated, then Abramowitz and Stegun's series 26.7.5, right to 0.002. */
function studentQuantile(degrees: number): number {
  const tabulated = [12.7062, 4.3027, 3.1824, 2.7764];
  return (
    tabulated[degrees - 1] ??
    1.959964 + 2.372272 / degrees + 2.822499 / degrees ** 2 + 2.55585 / degrees ** 3 + 1.58953 / degrees ** 4
  );
}
