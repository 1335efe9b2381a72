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

addEventListener('message', ({ data }: MessageEvent<ToView>) => receive(data));
// On the document, so that a key that is used here can be kept from the workbench's listener on the window.
document.addEventListener('keydown', onKeyDown);
document.addEventListener('paste', onPaste);

send({ type: 'ready', choices: choices.value });
effect(() => send({ type: 'opacity', opacity: opacity.value }));
render(<App />, document.body);
