import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choose, kindsOf } from '../../server/api/suggest/choose';
import { contrast, hex, parseColour, softened, toneOf, WHITE } from '../../server/api/suggest/colours';
import { harmsLayout, misaligns } from '../../server/api/suggest/crowding';
import { accentsOf, withInk } from '../../server/api/suggest/palette';

const SEEDED = { seed: 1, numRuns: 60 };
const colour = fc.integer({ min: 0, max: 0xffffff }).map((n) => parseColour(`#${n.toString(16).padStart(6, '0')}`));
const asWritten = (value) => parseColour(hex(value));

describe('colours', () => {
  test('any fill gets text of AA contrast, and keeps its hue', async () => {
    const property = fc.property(colour, (given) => {
      const { fill, ink } = withInk(given);
      expect(contrast(asWritten(fill), asWritten(ink))).toBeGreaterThanOrEqual(4.5);
      const turn = 180 - Math.abs(180 - Math.abs(toneOf(fill).hue - toneOf(given).hue));
      if (toneOf(given).chroma > 0.07) expect(turn).toBeLessThan(5);
    });
    await fc.assert(property, SEEDED);
  });

  test('softening stops at the contrast asked for', async () => {
    const property = fc.property(colour, colour, (text, ground) => {
      const least = Math.min(7, contrast(text, ground));
      expect(contrast(softened(text, ground, 7), ground)).toBeGreaterThanOrEqual(least - 1e-6);
    });
    await fc.assert(property, SEEDED);
  });

  test.each([
    ['two accents, most used first', { '#0a7': 5, '#25e': 9, '#111': 20 }, ['#2255ee', '#00aa77']],
    ['no incidental colour', { '#25e': 20, '#e11': 1, '#111': 3 }, ['#2255ee', '#111111']],
    ['one colour for the shades of a hue', { '#25e': 9, '#36f': 8, '#fff': 9 }, ['#2255ee']],
    ['no tint that would not show', { '#ffff66': 9, '#222': 1 }, ['#222222']],
    ['modern notations', { 'oklch(0.5 0.2 30)': 1, 'url("#a")': 9 }, ['#ba0d01']],
  ])('the palette has %s', (_, uses, expected) => {
    expect(accentsOf({ colours: Object.entries(uses) }, WHITE).map(hex)).toEqual(expected);
  });
});

test('the chosen are the best and up to two others, of as many approaches as there are', async () => {
  const candidate = fc.record({
    changes: fc.array(
      fc
        .record({ kind: fc.constantFrom('fill', 'enlarge', 'room'), words: fc.constantFrom('a', 'b') })
        .map(({ kind, words }) => ({ kind, words: kind + words })),
      { minLength: 1 },
    ),
    element: fc.record({ share: fc.double({ min: 0, max: 1, noNaN: true }) }),
  });
  const property = fc.property(fc.array(candidate, { minLength: 1 }), (candidates) => {
    const approaches = (list) => new Set(list.map((each) => kindsOf(each).sort().join())).size;
    const chosen = choose(candidates);
    const shares = chosen.map(({ element }) => element.share);
    expect(shares[0]).toBe(Math.max(...candidates.map(({ element }) => element.share)));
    expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    expect(approaches(chosen)).toBe(Math.min(3, approaches(candidates)));
    expect(new Set(chosen.map(({ changes }) => JSON.stringify(changes))).size).toBe(chosen.length);
  });
  await fc.assert(property, SEEDED);
});

describe('the layout', () => {
  const piece = (x, y, width, height, more = {}) => ({
    box: { x, y, width, height },
    ...{ isOwn: false, lines: 0, clipped: 0, scroller: 0, ...more },
  });
  const button = (width, height, more = {}) => piece(100, 100, width, height, { isOwn: true, ...more });
  const text = (x, y, lines = 1) => piece(x, y, 80, 20 * lines, { lines });
  const [card, bar] = [piece(90, 90, 130, 60), piece(0, 300, 800, 60, { scroller: 1 })];
  const small = button(100, 30);

  test.each([
    [false, 'growing into free space', [small, text(300, 100)], [button(130, 40), text(300, 100)]],
    [false, 'pushing a neighbour along', [small, text(210, 100)], [button(130, 40), text(240, 100)]],
    [false, 'pushing text under a pinned bar', [small, text(0, 275), bar], [button(100, 50), text(0, 295), bar]],
    [true, 'covering a neighbour', [small, text(210, 100)], [button(130, 40), text(210, 100)]],
    [true, 'touching a neighbour', [small, text(230, 100)], [button(129, 40), text(230, 100)]],
    [true, 'spilling from a card', [small, card], [button(130, 40), card]],
    [true, 'wrapping a text', [small, text(300, 100)], [button(130, 40), text(300, 100, 2)]],
    [true, 'sending a neighbour to the next row', [small, text(300, 100)], [button(130, 40), text(0, 160)]],
    [true, 'being clipped', [small], [button(130, 40, { clipped: 10 })]],
    [true, 'pushing a text across the fold', [small, text(0, 375)], [button(100, 50), text(0, 395)]],
  ])('harmed is %s for %s', (harmed, _, before, after) => {
    expect(harmsLayout({ pieces: before, fold: 400 }, { pieces: after, fold: 400 }, true)).toBe(harmed);
  });

  test('a button stays level with the text beside it', () => {
    const [before, down, around] = [small, button(100, 50), piece(100, 90, 100, 50)].map((own) => ({
      pieces: [own, text(230, 105)],
      fold: 400,
    }));
    expect([misaligns(before, down), misaligns(before, around)]).toEqual([true, false]);
  });
});
