import type { Analysis } from '../../common/attention/analysis';
import { inTen, percent, times } from '../../common/base/numbers';
import { Change } from '../controls/figures';
import { ScreenList } from '../controls/list';
import { Segments } from '../controls/segments';
import { arrange, type ListedElement, type Listing } from '../logic/element-list';
import { elements, nameOf, pickedSelector } from '../state/findings';
import { listing } from '../state/preferences';
import { ElementActions, ElementRow } from './element-row';
import { Section } from './section';

/** So many fit beside the other sections: of a single screenful, and of each on a long page. */
const SHORT_LIST = { single: 12, long: 5 };

const list = (change: Partial<Listing>) => (listing.value = { ...listing.value, ...change });

export function Elements({ analysis: { screens, seenCurve } }: { analysis: Analysis }) {
  const groups = arrange(elements.value, screens.length, listing.value);
  const { actionsOnly } = listing.value;
  const most = screens.length > 1 ? SHORT_LIST.long : SHORT_LIST.single;
  const chosen = pickedSelector.value;
  const filter = (
    <Segments
      label="Kinds of element"
      values={['all', 'actions']}
      names={{ all: ['All'], actions: ['Buttons and links'] }}
      value={actionsOnly ? 'actions' : 'all'}
      onChange={(kinds) => list({ actionsOnly: kinds === 'actions' })}
    />
  );
  return (
    <Section title="Elements" actions={filter}>
      {groups.flat().length ? (
        <div class="columns">
          <span class="text">Rank</span>
          {seenCurve && <span class="seen">Seen by</span>}
          <SortButton sort="share" name="Share" about="Its part of the attention" />
          <SortButton sort="density" name="Density" about="Its share relative to its area" />
        </div>
      ) : (
        <p class="hint">
          The page shows no {actionsOnly ? 'buttons or links' : 'buttons, links, fields, images or text'}.
        </p>
      )}
      <ScreenList
        label="Elements"
        groups={groups}
        isShort={({ selector }, index) => index < most || selector === chosen}
        row={(element, first) => <Line key={element.selector} element={element} first={first} />}
      />
    </Section>
  );
}

function SortButton({ sort, name, about }: { sort: Listing['sort']; name: string; about: string }) {
  return (
    <button
      class={sort}
      title={`${about}. Click to sort by it.`}
      aria-label={`Sort by ${sort}`}
      aria-pressed={listing.value.sort === sort}
      onClick={() => list({ sort })}
    >
      {name}
    </button>
  );
}

function Line({ element, first }: { element: ListedElement; first: boolean }) {
  const { rank, text, selector, seen, share, density } = element;
  // Beside an element's own words, a long selector is only clutter.
  const showsSelector = !text || /^#[\w-]+$/.test(selector);
  return (
    <ElementRow element={element} first={first}>
      <span class="rank">{rank}</span>
      <span class="text" title={`${nameOf(element)}\n${selector}`}>
        {nameOf(element)} {showsSelector && <span class="detail">{selector}</span>}
      </span>
      <ElementActions element={element} />
      <Change {...element} brief />
      {seen !== undefined && <span class="seen">{seen < 0.05 ? '< 1 in 10' : inTen(seen)}</span>}
      <span class="share">{percent(share)}</span>
      <span class="density">{times(density)}</span>
    </ElementRow>
  );
}
