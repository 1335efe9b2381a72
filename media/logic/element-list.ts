import type { RankedElement } from '../../common/attention/elements';

export interface ListedElement extends RankedElement {
  /** The index of its screenful. Its rank is counted there. */
  screen: number;
  /** Of its share, since the capture before. */
  change?: number;
  /** Whether the change is greater than the noise. */
  clear?: boolean;
}

export interface Listing {
  sort: 'share' | 'density';
  /** Buttons and links alone. */
  actionsOnly: boolean;
}

/** The elements to list for each screenful, in order. */
export function arrange(elements: ListedElement[], screens: number, { sort, actionsOnly }: Listing): ListedElement[][] {
  const wanted = elements
    .filter(({ kind }) => !actionsOnly || kind === 'button' || kind === 'link')
    .sort((a, b) => b[sort] - a[sort]);
  return Array.from({ length: screens }, (_, index) => wanted.filter(({ screen }) => screen === index));
}

/** The greatest clear gains, and then the greatest clear losses. */
export function greatestChanges<T extends Pick<ListedElement, 'change' | 'clear'>>(items: T[], most: number): T[] {
  const greatest = (sign: number) =>
    items
      .filter(({ clear, change = 0 }) => clear && sign * change > 0)
      .sort((a, b) => sign * (b.change! - a.change!))
      .slice(0, most);
  return [...greatest(1), ...greatest(-1)];
}
