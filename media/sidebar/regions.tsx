import { times } from '../../common/base/numbers';
import { send } from '../base/host';
import { describeMeasured, figuresOf } from '../base/words';
import { IconButton } from '../controls/button';
import { Change } from '../controls/figures';
import { Lines, List, Row } from '../controls/list';
import { middleOf } from '../logic/geometry';
import { reveal } from '../state/camera';
import { savedRegions } from '../state/received';
import { canUndo, undo } from '../state/region-lists';
import { addInMiddle, isEditable, keysOf, regions, remove, selected, startRenaming, type MeasuredRegion } from '../state/regions';
import { Section } from './section';

export function Regions() {
  const saved = savedRegions.value;
  const count = regions.value.length;
  const actions = (
    <>
      {saved && (count > 0 || saved.problem) && (
        <IconButton
          icon="config"
          label="Open saliency.config.json"
          onClick={() => send({ type: 'do', action: 'openConfig' })}
        />
      )}
      <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
      <IconButton icon="add" label="Add a region" keys="R" onClick={addInMiddle} />
    </>
  );
  return (
    <Section title="Regions" actions={actions}>
      {saved?.problem && (
        <p class="hint problem" role="alert">
          Regions cannot be saved. {saved.problem}
        </p>
      )}
      {!count && !saved?.problem && <p class="hint">Shift+drag on the picture to measure a part.</p>}
      <List label="Regions">
        {regions.value.map((region, index) => (
          <RegionRow key={region.name} region={region} first={index === 0} />
        ))}
      </List>
      {count > 0 && !saved && <p class="hint">Not saved, since this belongs to no folder of the workspace.</p>}
    </Section>
  );
}

function RegionRow({ region, first }: { region: MeasuredRegion; first: boolean }) {
  const { name, density } = region;
  const disabled = !isEditable(name);
  return (
    <Row
      first={first}
      label={describeMeasured(name, region)}
      chosen={selected.value === name}
      keys={keysOf(name)}
      onFocus={() => {
        selected.value = name;
        reveal(middleOf(region));
      }}
    >
      <Lines title={name}>
        {figuresOf(region)} · {times(density)} its area
      </Lines>
      <span class="row-actions">
        <IconButton icon="edit" label="Rename" keys="F2" disabled={disabled} onClick={() => startRenaming(name)} />
        <IconButton icon="trash" label="Delete" keys="Delete" disabled={disabled} onClick={() => remove(name)} />
      </span>
      <Change {...region} />
    </Row>
  );
}
