import type { SourceLine } from '../../common/pages/elements';
import { Button, IconButton } from '../controls/button';
import { nameOf, openSource, picked, suggestFor } from '../state/findings';
import { pick } from '../state/pointer';
import { pageRequest } from '../state/received';

/** What can be done with the element that was clicked. Style rules and suggestions need the live page. */
export function ElementBar() {
  const element = picked.value;
  if (!element) return null;
  const { source, usedAt } = element;
  const suggest = () => {
    pick();
    suggestFor(element);
  };
  return (
    <div class="element-bar" role="group" aria-label={`Actions for ${nameOf(element)}`}>
      <b class="text">{nameOf(element)}</b>
      <button class="link" title={placeOf(source)} onClick={() => openSource(element)}>
        Go to source
      </button>
      {usedAt && (
        <button class="link" title={placeOf(usedAt)} onClick={() => openSource(element, 'usedAt')}>
          Used at
        </button>
      )}
      {pageRequest.value && (
        <>
          <button class="link" onClick={() => openSource(element, 'style')}>
            Style rule
          </button>
          <Button onClick={suggest}>Make this stand out</Button>
        </>
      )}
      <IconButton icon="close" label="Deselect" keys="Escape" onClick={pick} />
    </div>
  );
}

function placeOf(place: SourceLine | undefined): string | undefined {
  return place && `${place.file}:${place.line}`;
}
