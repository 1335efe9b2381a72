import { rankByScreen, type RankedElement } from '../../../../common/attention/elements';
import type { Screen } from '../../../../common/attention/shares';
import { percent, seenBy } from '../../../../common/base/numbers';
import { printable } from '../../../../common/base/text';

/** How many are listed for a page of one screenful, and for each screenful of a longer one. The JSON has them all. */
const SHOWN = { alone: 15, each: 5 };
const LABEL_LENGTH = 50;

/** The strongest elements of each screenful, since a share is of its own screenful's attention. */
export function elementsText({ screens, elements }: { screens: Screen[]; elements: RankedElement[] }): string {
  const isLong = screens.length > 1;
  const most = isLong ? SHOWN.each : SHOWN.alone;
  const lines = rankByScreen(screens, elements).flatMap((group, index) => [
    ...(isLong && group.length ? [`Screenful ${index + 1}, from y = ${screens[index].y}`] : []),
    ...group.slice(0, most).map(lineOf),
    ...(group.length > most ? [`    and ${group.length - most} more, which --json lists`] : []),
  ]);
  return ['Elements', ...(lines.length ? lines : ['The page shows none.'])].map(printable).join('\n  ');
}

function lineOf({ rank, share, seen, kind, selector, text }: RankedElement): string {
  const letters = [...text];
  const label = letters.length > LABEL_LENGTH ? `${letters.slice(0, LABEL_LENGTH - 1).join('')}…` : text;
  const viewers = seen === undefined ? '' : seenBy(seen).padEnd(21);
  const numbers = `${String(rank).padStart(2)}. ${viewers}${percent(share).padStart(6)}`;
  return `${numbers} ${kind.padEnd(7)} ${selector}${label && `  “${label}”`}`;
}
