import type { Hotspot } from '../../common/attention/analysis';
import type { Screen } from '../../common/attention/shares';
import type { Pixels } from '../images/picture';

/** In pixels at working size, where a screenful's long side is about 400. */
const REACH = 14;
/** Steps in brightness from which a pixel counts as part of something drawn, and as a faint part. */
const CLEAR = 40;
const FAINT = 10;

/** Working pixels for each pixel of the image. */
interface Zoom {
  across: number;
  down: number;
}

/** The blur joins a heading and the line below it into one peak, in the gap. This moves such a hotspot onto the nearer. */
export function snapToContent(hotspot: Hotspot, screen: Screen, pixels: Pixels, { across, down }: Zoom): Hotspot {
  const [x, y] = [Math.floor((hotspot.x + 0.5) * across), Math.floor((hotspot.y + 0.5) * down)];
  let best = { pull: 0, x: hotspot.x, y: hotspot.y };
  for (let row = y - REACH; row <= y + REACH; row++) {
    const imageY = Math.floor((row + 0.5) / down);
    if (imageY < screen.y || imageY >= screen.y + screen.height) continue;
    for (let column = Math.max(0, x - REACH); column <= Math.min(pixels.width - 1, x + REACH); column++) {
      const step = stepAt(pixels, column, row);
      if (step >= CLEAR && row === y && column === x) return hotspot;
      const pull = Math.min(step, CLEAR) ** 2 / (2 + Math.hypot(column - x, row - y));
      if (step >= FAINT && pull > best.pull) best = { pull, x: Math.floor((column + 0.5) / across), y: imageY };
    }
  }
  return { ...hotspot, x: best.x, y: best.y };
}

/** How far a pixel differs from its neighbours both ways, so that a rule or a card's border counts for little. */
function stepAt({ width, height, data }: Pixels, x: number, y: number): number {
  const brightness = (column: number, row: number) => {
    const at = 3 * (Math.min(Math.max(row, 0), height - 1) * width + Math.min(Math.max(column, 0), width - 1));
    return (data[at] + 2 * data[at + 1] + data[at + 2]) / 4;
  };
  const own = brightness(x, y);
  const step = (dx: number, dy: number) =>
    Math.max(Math.abs(own - brightness(x - dx, y - dy)), Math.abs(own - brightness(x + dx, y + dy)));
  return 2 * Math.min(step(1, 0), step(0, 1));
}
