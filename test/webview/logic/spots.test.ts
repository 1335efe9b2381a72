import { expect, test } from 'vitest';
import { rankElements } from '../../../common/attention/elements';
import { spotAt, spotsOf } from '../../../common/attention/spots';
import { createGrid } from '../../../common/geometry/grid';
import { CATALOG } from '../../../common/models/catalog';

/** Three peaks along a headline, and one far from them, which is reached first. */
const PEAKS = [
  { x: 200, y: 100, share: 0.2, order: 3 },
  { x: 700, y: 450, share: 0.15, order: 1 },
  { x: 280, y: 100, share: 0.1, order: 2 },
  { x: 360, y: 100, share: 0.1, order: 4 },
];

function analysisWith(elements?) {
  const heightAt = (x, y) =>
    PEAKS.reduce((sum, peak) => sum + Math.exp(-((x - peak.x) ** 2 + (y - peak.y) ** 2) / 2000), 0);
  const attention = {
    width: 1000,
    height: 600,
    map: createGrid({ width: 200, height: 120 }, (x, y) => heightAt(5 * x + 2.5, 5 * y + 2.5)),
    screens: [{ y: 0, height: 600 }],
    seenCurve: CATALOG.ui.seen!.whole,
  };
  const hotspots = PEAKS.map((peak) => ({ ...peak, screen: 0, cause: {} }));
  return { ...attention, hotspots, elements: elements && rankElements(attention, elements) };
}

function element(kind, text, x, y, width, height) {
  const box = { x, y, width, height };
  return { kind, text, selector: text, box, parts: [box] };
}

const summaryOf = (spots) => spots.map(({ name, hotspots, rank, order }) => [name, hotspots.length, rank, order]);

test('the peaks along a line of an image are one spot, named by its place', () => {
  const spots = spotsOf(analysisWith());
  expect(summaryOf(spots)).toEqual([
    ['Top left', 3, 1, 2],
    ['Bottom right', 1, 2, 1],
  ]);
  expect(spots[0].share).toBeCloseTo(0.4);
  expect(spots[0].seen).toBeGreaterThan(spots[1].seen!);
});

test('a spot has the name and the numbers of its element, or of the outer of two', () => {
  const analysis = analysisWith([
    element('heading', 'Headline', 150, 70, 260, 60),
    element('button', 'Buy', 650, 430, 120, 40),
    element('image', 'Cart', 690, 440, 20, 20),
  ]);
  const spots = spotsOf(analysis);
  expect(spots.map(({ name }) => name)).toEqual(['Headline', 'Buy']);
  expect(spots.map(({ share, seen }) => [share, seen])).toEqual(
    analysis.elements.slice(0, 2).map(({ share, seen }) => [share, seen]),
  );
});

test('neighbours on one ridge stay apart if they are different elements', () => {
  const links = ['One', 'Two', 'Three'].map((text, index) => element('link', text, 170 + 80 * index, 90, 60, 20));
  expect(spotsOf(analysisWith(links))).toHaveLength(4);
});

test('a large picture keeps its separate hotspots, with their own shares', () => {
  const spots = spotsOf(analysisWith([element('image', 'Photo', 0, 0, 1000, 600)]));
  expect(spots.map(({ name, share }) => [name, share.toFixed(2)])).toEqual([
    ['Photo', '0.40'],
    ['Photo', '0.15'],
  ]);
});

test("the user's region gives its name before an element does", () => {
  const analysis = analysisWith([element('button', 'Buy', 650, 430, 120, 40)]);
  const spots = spotsOf(analysis, [{ name: 'Checkout', x: 640, y: 420, width: 140, height: 60 }]);
  expect(spots[1]).toMatchObject({ name: 'Checkout', element: { text: 'Buy' } });
});

test('a point belongs to a spot from its top to its foot, and not on the plain', () => {
  const analysis = analysisWith();
  const nameAt = (x, y) => spotAt(analysis, spotsOf(analysis), { x, y })?.name;
  expect([nameAt(700, 450), nameAt(735, 475), nameAt(320, 130), nameAt(700, 350), nameAt(500, 280)]).toEqual([
    'Bottom right',
    'Bottom right',
    'Top left',
    undefined,
    undefined,
  ]);
});
