import pLimit from 'p-limit';
import { render } from 'preact';
import type { ToView } from '../common/protocol/view';
import { App } from './app';
import { onPaste } from './base/clipboard';
import { send } from './base/host';
import { copyView, exportView } from './export/export';
import { onKeyDown } from './shortcuts';
import { choices } from './state/preferences';
import { receive } from './state/received';
import './styles/index.css';

const PATIENCE_MS = 50;

/** Messages apply in order, although one may wait for its pictures to load. */
const inTurn = pLimit(1);

let hasState = false;
addEventListener('message', ({ data }: MessageEvent<ToView>) => {
  hasState ||= 'subject' in data;
  void inTurn(async () => {
    await receive(data);
    if (data.draw) await (data.draw === 'file' ? exportView() : copyView());
  });
});
// The state is normally waiting by now. It is not if VS Code reloaded the webview, as when a tab moves to a new window.
addEventListener('load', () => setTimeout(() => hasState || send({ type: 'resend' }), PATIENCE_MS));

// On the document, so that a key that is used here can be kept from the workbench's listener on the window.
document.addEventListener('keydown', onKeyDown);
document.addEventListener('paste', onPaste);

send({ type: 'choose', choices: choices.value });
render(<App />, document.body);
