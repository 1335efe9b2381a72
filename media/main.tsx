import { effect } from '@preact/signals';
import { render } from 'preact';
import type { ToView } from '../client/view/messages';
import { App } from './app';
import { onPaste } from './clipboard';
import { send } from './host';
import { onKeyDown } from './keys';
import { choices, opacity } from './state/preferences';
import { receive } from './state/scene';
import './styles/index.css';

const PATIENCE_MS = 50;

let hasScene = false;
addEventListener('message', ({ data }: MessageEvent<ToView>) => {
  hasScene ||= 'subject' in data;
  receive(data);
});
// The scene is normally waiting by now. It is not if VS Code reloaded the webview, as when a tab moves to a new window.
addEventListener('load', () => setTimeout(() => hasScene || send({ type: 'resend' }), PATIENCE_MS));

// On the document, so that a key that is used here can be kept from the workbench's listener on the window.
document.addEventListener('keydown', onKeyDown);
document.addEventListener('paste', onPaste);

send({ type: 'choose', choices: choices.value });
effect(() => send({ type: 'opacity', opacity: opacity.value }));
render(<App />, document.body);
