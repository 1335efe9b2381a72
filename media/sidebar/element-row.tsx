import type { ComponentChildren } from 'preact';
import type { RankedElement } from '../../common/attention/elements';
import { describeMeasured } from '../base/words';
import { IconButton } from '../controls/button';
import { Row } from '../controls/list';
import type { ListedElement } from '../logic/element-list';
import { middleOf } from '../logic/geometry';
import { reveal } from '../state/camera';
import { nameOf, openSource, pickedSelector, suggestFor } from '../state/findings';
import { pick, pointer } from '../state/pointer';
import { pageRequest } from '../state/received';
import { uncover } from '../state/split';

interface Props {
  element: ListedElement;
  first: boolean;
  children: ComponentChildren;
}

export function ElementRow({ element, first, children }: Props) {
  const { kind, selector, box, parts } = element;
  const gone = parts.length === 0;
  const onPick = () => {
    pick(element);
    uncover(box);
  };
  return (
    <Row
      first={first}
      label={describeMeasured(`${nameOf(element)}, ${kind}, ${selector}${gone ? ', gone' : ''}`, element)}
      chosen={pickedSelector.value === selector}
      keys={gone ? {} : { Enter: () => openSource(element) }}
      onFocus={() => gone || reveal(middleOf(box))}
      onPick={gone ? undefined : onPick}
      onPoint={(on) => (pointer.value = on && !gone ? { pane: 'main', ...middleOf(parts[0]), element } : undefined)}
    >
      {children}
    </Row>
  );
}

/** Shown while its row is pointed at. */
export function ElementActions({ element }: { element: RankedElement }) {
  return (
    <span class="row-actions">
      <IconButton icon="source" label="Go to source" keys="Enter" onClick={() => openSource(element)} />
      {pageRequest.value && <IconButton icon="suggest" label="Make this stand out" onClick={() => suggestFor(element)} />}
    </span>
  );
}
