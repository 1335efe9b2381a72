import { effect } from '@preact/signals';
import { render } from 'preact';
import type { ToView } from '../common/protocol/view';
import { App } from './app';
import { send } from './base/host';
import { onPaste } from './clipboard';
import { onKeyDown } from './shortcuts';
import { choices, opacity } from './state/preferences';
import { receive } from './state/received';
import './styles/index.css';

const PATIENCE_MS = 50;

let hasState = false;
addEventListener('message', ({ data }: MessageEvent<ToView>) => {
  hasState ||= 'subject' in data;
  receive(data);
});
// The state is normally waiting by now. It is not if VS Code reloaded the webview, as when a tab moves to a new window.
addEventListener('load', () => setTimeout(() => hasState || send({ type: 'resend' }), PATIENCE_MS));

// On the document, so that a key that is used here can be kept from the workbench's listener on the window.
document.addEventListener('keydown', onKeyDown);
document.addEventListener('paste', onPaste);

send({ type: 'choose', choices: choices.value });
effect(() => send({ type: 'opacity', opacity: opacity.value }));
render(<App />, document.body);
