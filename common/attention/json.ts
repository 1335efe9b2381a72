import type { Analysis } from './analysis';
import type { Comparison } from './comparison';

const round = (value: number, digits: number) => Number(value.toFixed(digits));

/** An analysis as `--json` prints it and the editor exports it. */
export function jsonOf(file: string, analysis: Analysis, outputs: Record<string, string>) {
  const { width, height, model, device, ms, screens, format, background, notes, noteKinds, options } = analysis;
  const hotspots = analysis.hotspots.map(({ share, cause, ...hotspot }) => ({
    ...hotspot,
    share: round(share, 4),
    cause: Object.fromEntries(Object.entries(cause).map(([name, part]) => [name, round(part, 3)])),
  }));
  return {
    file,
    width,
    height,
    model,
    device,
    ms: round(ms, 1),
    hotspots,
    screens,
    format,
    background,
    notes,
    noteKinds,
    options,
    outputs,
  };
}

/** What a comparison found, without its two analyses. */
export function changesJsonOf({ after, difference, regions, elements }: Comparison) {
  return {
    model: after.model,
    moved: difference.moved,
    clear: difference.clear,
    regions,
    elements: elements.map(({ element: { selector, text, share, seen }, change, clear }) => ({
      selector,
      text,
      share,
      seen,
      change,
      clear,
    })),
  };
}
