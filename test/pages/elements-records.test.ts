import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareElements, rankByScreen, rankElements } from '../../common/attention/elements';
import { pairElements } from '../../common/attention/pairing';
import type { ElementKind, PageElement } from '../../common/pages/elements';
import { openImage } from '../../server/images/picture';
import { readRecord, withRecord } from '../../server/images/record';
import { sharp } from '../../server/images/sharp';

const SIZE = { width: 400, height: 400 };
const even = {
  ...SIZE,
  map: { width: 4, height: 4, values: new Float32Array(16).fill(1) },
  screens: [0, 200].map((y) => ({ y, height: 200 })),
};

function element(selector: string, text: string, y = 0, kind: ElementKind = 'button', width = 100): PageElement {
  const box = { x: 0, y, width, height: 20 };
  return { selector, kind, text, box, parts: [box] };
}

const blank = () => sharp({ create: { ...SIZE, channels: 3, background: '#fff' } });
const recordIn = async (bytes: Uint8Array) => readRecord((await openImage({ name: 'page.png', bytes })).header);

describe('pairing', () => {
  const pairs = (before: PageElement[], after: PageElement[]) => {
    const earlier = pairElements(before, after);
    return after.map((now) => before.indexOf(earlier.get(now)!));
  };

  it.each([
    ['its tag changed', [element('button', 'Buy')], [element('a[href="/buy"]', 'BUY', 50, 'link')], [0]],
    ['its tag and words changed', [element('button.cta', 'Buy')], [element('a.cta', 'Order', 50, 'link')], [0]],
    [
      'another took its selector',
      [element('button', 'Buy')],
      [element('button', 'Cancel'), element('a', 'Buy', 50, 'link')],
      [-1, 0],
    ],
    ['it was reworded', [element('role=button[name="Buy"]', 'Buy')], [element('role=button[name="Pay"]', 'Pay')], [0]],
    [
      'two swapped their words',
      [element('#a', 'Yes'), element('#b', 'No', 50)],
      [element('#a', 'No'), element('#b', 'Yes', 50)],
      [0, 1],
    ],
    [
      'the same words stand elsewhere too',
      [element('h1', 'Buy', 0, 'heading'), element('button', 'Buy', 300)],
      [element('div.cta', 'Buy', 305, 'text')],
      [1],
    ],
    ['it is new', [element('#a', 'Yes')], [element('#b', 'No', 50)], [-1]],
  ])('knows an element when %s', (_, before, after, expected) => {
    expect(pairs(before, after)).toEqual(expected);
  });

  it('pairs a page with itself in any order, and no element twice', async () => {
    const page = fc
      .array(fc.constantFrom('', 'Edit', 'Buy'))
      .map((texts) => texts.map((text, i) => element(`li:nth-of-type(${i})`, text, 30 * i)));
    const property = fc.property(page, page, (one, other) => {
      expect(pairs(one, structuredClone(one).reverse())).toEqual([...one.keys()].reverse());
      const earlier = pairElements(one, other);
      expect(new Set(earlier.values()).size).toBe(earlier.size);
    });
    await fc.assert(property, { seed: 1 });
  });
});

it('ranks each element among those of the screenful that shows most of it', () => {
  const elements = [element('#a', '', 0, 'text', 50), element('#b', '', 185), element('#c', '', 195, 'text', 10)];
  expect(rankByScreen(even.screens, rankElements(even, elements))).toMatchObject([
    [
      { selector: '#b', rank: 1 },
      { selector: '#a', rank: 2 },
    ],
    [{ selector: '#c', rank: 1 }],
  ]);
});

describe('the record in a screenshot', () => {
  it('keeps the direction and the encoded pixels, and no path of a source file', async () => {
    const png = await blank().png().toBuffer();
    const record = { ...SIZE, screenHeight: 200, direction: 'rtl' as const, elements: [element('#buy', 'قیمت')] };
    const source = { file: '/home/app/page.tsx', line: 3 };
    const saved = await withRecord({ ...record, png, elements: [{ ...record.elements[0], source, usedAt: source }] });
    expect(await recordIn(saved)).toEqual(record);
    expect(saved.includes(png.subarray(33))).toBe(true);
  });

  it('holds 50,000 elements', async () => {
    const elements = Array.from({ length: 50_000 }, (_, i) => element(`tr:nth-of-type(${i}) > td`, `Row ${i}`, i / 7));
    const saved = await withRecord({ ...SIZE, screenHeight: 200, elements, png: await blank().png().toBuffer() });
    expect((await recordIn(saved))?.elements).toHaveLength(50_000);
  });

  it('opens and pairs when it has padded boxes and whole addresses, and shows no change where there is none', async () => {
    const stored = {
      ...SIZE,
      screenHeight: 200,
      elements: [
        element('body > div:nth-of-type(2) > button:nth-of-type(1)', 'Buy', 0, 'button', 300),
        element('a[href="/logout?token=SECRET"]', 'Sign out', 100, 'link'),
      ],
    };
    const xmp = `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" xmlns:saliency="urn:saliency-lens:1" saliency:elements="${btoa(JSON.stringify(stored))}"/></rdf:RDF></x:xmpmeta>`;
    const record = (await recordIn(await blank().withXmp(xmp).png().toBuffer()))!;
    expect(record.elements.map(({ parts }) => parts)).toEqual(stored.elements.map(({ parts }) => parts));
    expect(record.elements[1].selector).toBe('a[href^="/logout"]');
    const now = [element('role=button[name="Buy"]', 'Buy', 0, 'button', 40), element('a', 'Sign out', 100, 'link')];
    const changes = compareElements(rankElements(even, record.elements), rankElements(even, now), even);
    expect(changes.map(({ change }) => change)).toEqual([0, 0]);
  });
});
