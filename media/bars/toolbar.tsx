import { send } from '../base/host';
import { showToast } from '../base/toast';
import { IconButton } from '../controls/button';
import { Segments } from '../controls/segments';
import { canExport, copyView, exportView } from '../export/export';
import { chooseMode, mode, modes } from '../state/panes';
import { showsDetails, showsPins, wantsDetails, type Mode } from '../state/preferences';
import { pageRequest, pinned, previewed, subject } from '../state/received';
import { drawing } from '../state/regions';
import { PageBar } from './page-bar';

const MODE_NAMES: Record<Mode, [name: string, about: string]> = {
  overlay: ['Overlay', 'heat over the image'],
  focus: ['Focus', 'only what is noticed stays clear'],
  path: ['Path', 'the order in which hotspots are typically reached'],
  map: ['Map', 'the map alone'],
  layers: ['Layers', "the map's parts side by side"],
  change: ['Change', 'before and after'],
};

function togglePin(): void {
  send({ type: 'pin', pinned: !pinned.value });
  // Nothing else shows it until the picture changes.
  if (!pinned.value) showToast('Pinned. Changes will be measured from here.');
}

export function Toolbar() {
  const disabled = !canExport();
  const canPin = subject.value?.kind === 'page' || subject.value?.kind === 'image';
  return (
    <header class="toolbar">
      <Segments label="View" names={MODE_NAMES} values={modes.value} value={mode.value} onChange={chooseMode} />
      {pageRequest.value && <PageBar request={pageRequest.value} />}
      <div class="actions">
        <IconButton
          icon="markers"
          label="Hotspot labels"
          keys="H"
          pressed={showsPins.value}
          onClick={() => (showsPins.value = !showsPins.value)}
        />
        <IconButton
          icon="region"
          label="Draw a region"
          keys="Shift+drag"
          pressed={drawing.value}
          disabled={disabled}
          onClick={() => (drawing.value = !drawing.value)}
        />
        {canPin && (
          <IconButton
            icon="pin"
            label="Pin as before"
            pressed={pinned.value}
            disabled={(disabled && !pinned.value) || previewed.value !== undefined}
            onClick={togglePin}
          />
        )}
        <IconButton icon="copy" label="Copy to clipboard" disabled={disabled} onClick={() => void copyView()} />
        <IconButton icon="export" label="Export as PNG" disabled={disabled} onClick={() => void exportView()} />
        <IconButton
          icon="sidebar"
          label="Details"
          pressed={showsDetails.value}
          onClick={() => (wantsDetails.value = !showsDetails.value)}
        />
      </div>
    </header>
  );
}
