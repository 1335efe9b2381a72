import { describe, expect, it } from 'vitest';
import { analyze } from '../../server/hosts/library';
import { openPicture } from '../../server/images/picture';
import { sharp } from '../../server/images/sharp';

const svg = (content: string) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200">${content}</svg>`);
const png = (content: string) => sharp(svg(content)).png().toBuffer();

const disc = (fill: string, r = 24) => `<circle cx="240" cy="60" r="${r}" fill="${fill}"/>`;
const lines = (stroke: string) =>
  `<path d="M40 60h140M40 100h200M40 140h180" stroke="${stroke}" stroke-width="8" stroke-dasharray="12 5"/>`;
const card = '<rect x="20" y="20" width="280" height="160" rx="12" fill="#fff"/>';

describe('transparency', () => {
  it.each([
    ['dark artwork', disc('#123'), undefined, '#ffffff'],
    ['nothing at all', '', undefined, '#ffffff'],
    ['a white page with clear margins', card + lines('#333'), undefined, '#ffffff'],
    ['white artwork', disc('#fff'), undefined, '#1e1e1e'],
    ['pale artwork', disc('#f4f4f8'), undefined, '#1e1e1e'],
    ['white words beside a small coloured mark', lines('#fff') + disc('#e33', 8), undefined, '#1e1e1e'],
    ["white artwork on the user's colour", disc('#fff'), '#204080', '#204080'],
    ['white artwork on white, where the user asks for that', disc('#fff'), '#ffffff', '#ffffff'],
  ])('%s', async (_, content, chosen, expected) => {
    const picture = await openPicture({ name: 'art.png', bytes: await png(content) }, chosen);
    const { data } = await picture.decode({ width: 160, height: 100 });
    expect(picture.background).toBe(expected);
    expect(`#${Buffer.from(data).toString('hex', 0, 3)}`).toBe(expected);
  });

  it('mixes a half-clear pixel with the background', async () => {
    const bytes = await png('<rect width="320" height="200" fill="#f00" opacity="0.5"/>');
    const { data } = await (await openPicture({ name: 'glass.png', bytes }, '#0000ff')).decode({ width: 1, height: 1 });
    expect(Math.hypot(data[0] - 128, data[1], data[2] - 127)).toBeLessThan(3);
  });

  it.each([
    ['PNG', () => png(disc('#fff'))],
    ['SVG', () => svg(disc('#fff'))],
  ])('finds white artwork in a %s under the default options', async (_, make) => {
    const { hotspots, background } = await analyze(await make());
    expect(background).toBe('#1e1e1e');
    expect(Math.hypot(hotspots[0].x - 240, hotspots[0].y - 60)).toBeLessThan(30);
  });
});
