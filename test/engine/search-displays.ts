import sharp from 'sharp';
import { seeded } from '../../server/research/training/random';

/** The displays of visual-search experiments: a jittered grid of like items with one odd one. */

export const KINDS = ['colour', 'intensity', 'orientation', 'size', 'intersection', 'closure'];

const SIZES = [
  [640, 480],
  [800, 600],
  [600, 600],
  [1280, 720],
];

export async function searchDisplay(kind, seed) {
  const random = seeded(KINDS.indexOf(kind), seed);
  const between = (low, high) => low + (high - low) * random.next();
  const pick = (items) => items[Math.floor(between(0, items.length))];

  const [width, height] = pick(SIZES);
  const rows = pick([4, 5, 6]);
  const columns = Math.round((rows * width) / height);
  const cell = height / rows;
  const r = cell * between(0.22, 0.3);
  const [ground, ink, faint] = pick([
    ['#fff', '#111', '#bbb'],
    ['#000', '#eee', '#555'],
    ['#808080', '#fff', '#a8a8a8'],
  ]);
  const [usualHue, oddHue] = random.shuffled(['#d22', '#2a3', '#24d']);
  const angle = pick([0, 45, 90]);
  const stroke = `stroke="${ink}" stroke-width="${r * 0.3}" fill="none"`;
  const item = {
    colour: (odd) => `<circle r="${r}" fill="${odd ? oddHue : usualHue}"/>`,
    intensity: (odd) => `<circle r="${r}" fill="${odd ? ink : faint}"/>`,
    orientation: (odd) => `<path d="M${-r} 0H${r}" ${stroke} transform="rotate(${angle + (odd ? 90 : 0)})"/>`,
    size: (odd) => `<circle r="${r * (odd ? 1.4 : 0.65)}" fill="${ink}"/>`,
    intersection: (odd) => `<path d="${odd ? `M${-r} 0H${r}M0 ${-r}V${r}` : `M${-r} ${-r}V${r}H${r}`}" ${stroke}/>`,
    closure: (odd) =>
      `<circle r="${r}" ${stroke} ${odd ? `stroke-dasharray="${r * 4.7}" transform="rotate(${angle})"` : ''}/>`,
  }[kind];

  const oddIndex = Math.floor(between(0, rows * columns));
  const places = Array.from({ length: rows * columns }, (_, i) => ({
    x: (((i % columns) + 0.5 + between(-0.1, 0.1)) * width) / columns,
    y: (Math.floor(i / columns) + 0.5 + between(-0.1, 0.1)) * cell,
  }));
  const items = places.map(({ x, y }, i) => `<g transform="translate(${x} ${y})">${item(i === oddIndex)}</g>`);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>${items.join('')}</svg>`;
  const bytes = await sharp(Buffer.from(svg)).removeAlpha().png().toBuffer();
  const odd = places[oddIndex];
  return {
    source: { name: `${kind} ${seed}.png`, bytes },
    isOddItem: ({ x, y }) => Math.hypot(x - odd.x, y - odd.y) < cell * 0.6,
  };
}
