import add from '@vscode/codicons/src/icons/add.svg' with { type: 'text' };
import slide from '@vscode/codicons/src/icons/arrow-both.svg' with { type: 'text' };
import chevron from '@vscode/codicons/src/icons/chevron-down.svg' with { type: 'text' };
import close from '@vscode/codicons/src/icons/close.svg' with { type: 'text' };
import source from '@vscode/codicons/src/icons/code.svg' with { type: 'text' };
import copy from '@vscode/codicons/src/icons/copy.svg' with { type: 'text' };
import download from '@vscode/codicons/src/icons/desktop-download.svg' with { type: 'text' };
import region from '@vscode/codicons/src/icons/diff-added.svg' with { type: 'text' };
import undo from '@vscode/codicons/src/icons/discard.svg' with { type: 'text' };
import edit from '@vscode/codicons/src/icons/edit.svg' with { type: 'text' };
import error from '@vscode/codicons/src/icons/error.svg' with { type: 'text' };
import config from '@vscode/codicons/src/icons/go-to-file.svg' with { type: 'text' };
import info from '@vscode/codicons/src/icons/info.svg' with { type: 'text' };
import sidebar from '@vscode/codicons/src/icons/layout-sidebar-right.svg' with { type: 'text' };
import markers from '@vscode/codicons/src/icons/location.svg' with { type: 'text' };
import pin from '@vscode/codicons/src/icons/pinned.svg' with { type: 'text' };
import refresh from '@vscode/codicons/src/icons/refresh.svg' with { type: 'text' };
import suggest from '@vscode/codicons/src/icons/sparkle.svg' with { type: 'text' };
import trash from '@vscode/codicons/src/icons/trash.svg' with { type: 'text' };
import zoomIn from '@vscode/codicons/src/icons/zoom-in.svg' with { type: 'text' };
import zoomOut from '@vscode/codicons/src/icons/zoom-out.svg' with { type: 'text' };

const ICONS = {
  add,
  chevron,
  close,
  config,
  copy,
  edit,
  error,
  export: download,
  info,
  markers,
  pin,
  refresh,
  region,
  sidebar,
  slide,
  source,
  suggest,
  trash,
  undo,
  'zoom-in': zoomIn,
  'zoom-out': zoomOut,
};

export type IconName = keyof typeof ICONS;

/** The markup is inline. As an image in the style sheet, each icon would load as a document and delay the first paint. */
export function Icon({ name }: { name: IconName }) {
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />;
}
