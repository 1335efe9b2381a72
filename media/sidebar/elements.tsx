import { useSignal } from '@preact/signals';
import { percent } from '../../common/base/numbers';
import { IconButton } from '../controls/button';
import { List, Row } from '../controls/list';
import { middleOf, reveal } from '../state/camera';
import { elements, finderOf, type ListedElement } from '../state/findings';
import { pointer } from '../state/pointer';
import { Section } from './section';

/** So many fit beside the other sections. */
const SHORT_LIST = 12;
/** A change of share that earns a place in the short list. */
const NEWSWORTHY = 0.005;

export function Elements() {
  const all = useSignal(false);
  const shown = elements.value.filter(
    ({ change = 0 }, index) => all.value || index < SHORT_LIST || Math.abs(change) >= NEWSWORTHY,
  );
  return (
    <Section title="Elements">
      {!shown.length && <p class="hint">The page shows no buttons, links, fields, images or text.</p>}
      <List label="Elements">
        {shown.map((element, index) => (
          <ElementRow key={index} element={element} first={index === 0} />
        ))}
      </List>
      {(all.value || shown.length < elements.value.length) && (
        <button class="link" onClick={() => (all.value = !all.value)}>
          {all.value ? 'Show fewer' : `Show all ${elements.value.length}`}
        </button>
      )}
    </Section>
  );
}

function ElementRow({ element, first }: { element: ListedElement; first: boolean }) {
  const { text, kind, selector, rank, share, change, box, parts } = element;
  const find = finderOf(element);
  const gone = parts.length === 0;
  return (
    <Row
      first={first}
      label={`${kind} ${text}, ${selector}, ${gone ? 'gone' : `rank ${rank}, ${percent(share)} of attention`}`}
      rank={gone ? '–' : rank}
      title={text || kind}
      detail={gone ? 'gone' : selector}
      share={share}
      change={change}
      keys={{ Enter: find }}
      onSelect={() => gone || reveal(middleOf(box))}
      onPoint={(on) => (pointer.value = on && !gone ? { pane: 'main', ...middleOf(parts[0]), element } : undefined)}
    >
      {find && <IconButton icon="search" label="Find in source" keys="Enter" onClick={find} />}
    </Row>
  );
}
