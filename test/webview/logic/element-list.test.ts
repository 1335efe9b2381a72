import { expect, test } from 'vitest';
import { arrange, greatestChanges } from '../../../media/logic/element-list';

const elements = [
  { text: 'Chart', kind: 'image', screen: 0, share: 0.2, density: 0.6, change: -0.03, clear: true },
  { text: 'Overdue', kind: 'text', screen: 0, share: 0.03, density: 9, change: 0.001, clear: false },
  { text: 'Pay', kind: 'button', screen: 0, share: 0.02, density: 4, change: 0.01, clear: true },
  { text: 'Terms', kind: 'link', screen: 1, share: 0.3, density: 2, change: 0.02, clear: true },
];
const texts = (list) => list.map(({ text }) => text);

test.each([
  ['share', false, ['Chart', 'Overdue', 'Pay']],
  ['density', false, ['Overdue', 'Pay', 'Chart']],
  ['share', true, ['Pay']],
] as const)('each screenful is sorted by %s, with only buttons and links: %s', (sort, actionsOnly, first) => {
  expect(arrange(elements, 3, { sort, actionsOnly }).map(texts)).toEqual([first, ['Terms'], []]);
});

test('gains come before losses, and what is within the noise is left out', () => {
  expect(texts(greatestChanges(elements, 3))).toEqual(['Terms', 'Pay', 'Chart']);
  expect(texts(greatestChanges(elements, 1))).toEqual(['Terms', 'Chart']);
});
