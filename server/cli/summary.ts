import type { Analysis, Hotspot } from '../saliency/types';

/** An analysis as commands print it. */

const round = (value: number, digits: number) => Number(value.toFixed(digits));
const percent = (share: number) => `${Math.round(100 * share)}%`;

/** The fields of a `--json` line. */
export function jsonOf(file: string, analysis: Analysis, outputs: Record<string, string>) {
  const { width, height, model, device, ms, screens, format, background, notes } = analysis;
  const hotspots = analysis.hotspots.map(({ x, y, share, screen, cause }) => ({
    x,
    y,
    share: round(share, 4),
    screen,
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
    outputs,
  };
}

/** The same for people, in a few lines. */
export function textOf(
  file: string,
  analysis: Omit<Analysis, 'ms'> & { ms?: number },
  outputs: Record<string, string>,
): string {
  const { width, height, model, device, ms, screens, hotspots, notes } = analysis;
  const lines = screens.flatMap(({ y }, index) => [
    ...(screens.length > 1 ? [`Screenful ${index + 1}, from y = ${y}`] : []),
    ...hotspots.filter(({ screen }) => screen === index).map(hotspotLine),
  ]);
  if (!hotspots.length) lines.push('Nothing stands out.');
  lines.push(...notes, ...Object.values(outputs).map((path) => `Wrote ${path}`));
  const time = ms === undefined ? '' : `, ${Math.round(ms)} ms`;
  const title = `${file}: ${width}×${height}, ${model} on the ${device.toUpperCase()}${time}`;
  return [title, ...lines].join('\n  ');
}

function hotspotLine({ x, y, share, cause }: Hotspot, index: number): string {
  const causes = Object.entries(cause).map(([name, part]) => `${name} ${percent(part)}`);
  const place = `at ${x}, ${y}`.padEnd(15);
  return `${String(index + 1).padStart(2)}. ${percent(share).padStart(4)} ${place} ${causes.join(', ')}`.trimEnd();
}
