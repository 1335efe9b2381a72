import { times } from '../../common/base/numbers';
import { send } from '../base/host';
import { describeRegion } from '../base/words';
import { IconButton } from '../controls/button';
import { List, Row } from '../controls/list';
import { middleOf, reveal } from '../state/camera';
import { savedRegions } from '../state/received';
import {
  addInMiddle,
  canUndo,
  isTaken,
  regions,
  remove,
  renaming,
  selected,
  undo,
  type MeasuredRegion,
} from '../state/regions';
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
      {!count && !saved?.problem && <p class="hint">Shift+drag to measure a part.</p>}
      <List label="Regions">
        {regions.value.map((region, index) => (
          <RegionRow key={region.name} region={region} first={index === 0} />
        ))}
      </List>
      {count > 0 && !saved && <p class="hint">Not saved, since this is no file of the workspace.</p>}
    </Section>
  );
}

function RegionRow({ region, first }: { region: MeasuredRegion; first: boolean }) {
  const { name, rank, share, density, change } = region;
  const startRenaming = () => (renaming.value = name);
  // In a comparison, a region may belong to the image before alone.
  const isOwn = isTaken(name);
  return (
    <Row
      first={first}
      label={describeRegion(region)}
      rank={rank}
      title={name}
      detail={`${times(density)} its area`}
      share={share}
      change={change}
      keys={
        isOwn
          ? { Enter: startRenaming, F2: startRenaming, Delete: () => remove(name), Backspace: () => remove(name) }
          : {}
      }
      onSelect={() => {
        selected.value = name;
        reveal(middleOf(region));
      }}
    >
      <IconButton icon="edit" label="Rename" keys="F2" disabled={!isOwn} onClick={startRenaming} />
      <IconButton icon="trash" label="Delete" keys="Delete" disabled={!isOwn} onClick={() => remove(name)} />
    </Row>
  );
}
