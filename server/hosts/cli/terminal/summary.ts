import type { Analysis, Hotspot } from '../../../../common/attention/analysis';
import { seenOf } from '../../../../common/attention/shares';
import { percent, seenBy } from '../../../../common/base/numbers';
import { printable } from '../../../../common/base/text';

/** An analysis for people, in a few lines. */
export function textOf(
  file: string,
  analysis: Omit<Analysis, 'ms'> & { ms?: number },
  outputs: Record<string, string>,
): string {
  const { width, height, model, device, ms, screens, hotspots, notes } = analysis;
  const lines = screens.flatMap(({ y }, index) => [
    ...(screens.length > 1 ? [`Screenful ${index + 1}, from y = ${y}`] : []),
    ...hotspots
      .filter(({ screen }) => screen === index)
      .map((hotspot, rank) => hotspotLine(hotspot, rank, seenOf(analysis, hotspot.share))),
    ...pathLine(hotspots.filter(({ screen }) => screen === index)),
  ]);
  if (!hotspots.length) lines.push('Nothing stands out.');
  lines.push(...notes, ...Object.values(outputs).map((path) => `Wrote ${path}`));
  const time = ms === undefined ? '' : `, ${Math.round(ms)} ms`;
  const title = `${file}: ${width}×${height}, ${model} on the ${device.toUpperCase()}${time}`;
  return [title, ...lines].map(printable).join('\n  ');
}

function hotspotLine({ x, y, share, cause }: Hotspot, index: number, seen?: number): string {
  const causes = Object.entries(cause).map(([name, part]) => `${name} ${percent(part, 0)}`);
  const viewers = seen === undefined ? '' : seenBy(seen).padEnd(22);
  const place = `at ${x}, ${y}`.padEnd(15);
  return `${String(index + 1).padStart(2)}. ${viewers}${percent(share, 0).padStart(4)} ${place} ${causes.join(', ')}`.trimEnd();
}

/** The hotspots' numbers go by strength, and are easily mistaken for this. */
function pathLine(hotspots: Hotspot[]): string[] {
  const path = hotspots.toSorted((a, b) => a.order - b.order).map((hotspot) => hotspots.indexOf(hotspot) + 1);
  return path.length > 1 ? [`Typical order: ${path.join(' → ')}`] : [];
}
