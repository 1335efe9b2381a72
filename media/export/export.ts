import { messageOf } from '../../common/base/errors';
import { send } from '../base/host';
import { showToast } from '../base/toast';
import { mode, panes } from '../state/panes';
import { drawView } from './draw';

export function canExport(): boolean {
  return panes.value.length > 0 && panes.value.every(({ grid }) => grid);
}

/** The extension asks where to write the file, and confirms it. It waits for an answer even if there is nothing to draw. */
export async function exportView(): Promise<void> {
  const name = mode.value;
  const png = canExport() ? await drawView().catch(tell('drawn')) : undefined;
  send({ type: 'savePng', name, bytes: png ? new Uint8Array(await png.arrayBuffer()) : undefined });
}

export async function copyView(): Promise<void> {
  if (!canExport()) return showToast('There is no map to copy yet.');
  // Only a frame that has the focus may write to the clipboard.
  window.focus();
  const item = new ClipboardItem({ 'image/png': drawView() });
  await navigator.clipboard.write([item]).then(() => showToast('Copied to the clipboard.'), tell('copied'));
}

function tell(verb: string) {
  return (error: unknown) => showToast(`The picture could not be ${verb}: ${messageOf(error)}`);
}
