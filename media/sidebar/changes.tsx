import { NO_CLEAR_CHANGE, percent } from '../../common/base/numbers';
import { send } from '../base/host';
import { capitalised, figuresOf } from '../base/words';
import { Change } from '../controls/figures';
import { Lines, List } from '../controls/list';
import { greatestChanges } from '../logic/element-list';
import { elementChanges, movement, nameOf } from '../state/findings';
import { pageRequest, pinned } from '../state/received';
import { ElementActions, ElementRow } from './element-row';
import { Section } from './section';

/** Of gains, and of losses. */
const MOST = 3;

/** What gained and lost since the picture before. */
export function Changes() {
  const changes = greatestChanges(elementChanges.value, MOST);
  const pin = pageRequest.value && !pinned.value && (
    <button
      class="link"
      title="Go on comparing with this before, however often you save"
      onClick={() => send({ type: 'pin', pinned: true, side: 'before' })}
    >
      Keep this before
    </button>
  );
  return (
    <Section title="Changes" actions={pin}>
      <p class="hint">
        {capitalised(movement.value ?? '')}.
        {elementChanges.value.length > 0 && !changes.length && ` ${capitalised(NO_CLEAR_CHANGE)} for any element.`}
      </p>
      <List label="Changes">
        {changes.map((element, index) => (
          <ElementRow key={index} element={element} first={index === 0}>
            <Lines title={nameOf(element)}>
              {element.parts.length ? figuresOf(element) : 'Gone'}, was {percent(element.share - element.change!)}
            </Lines>
            {element.parts.length > 0 && <ElementActions element={element} />}
            <Change {...element} />
          </ElementRow>
        ))}
      </List>
    </Section>
  );
}
