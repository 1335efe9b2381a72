import * as vscode from 'vscode';
import type { Action, FromView } from '../../common/protocol/view';
import { goToSource } from '../source/open';
import { openSettings } from '../workspace/notify';
import type { View } from './view';

/** Does what a webview asks, always to that webview's own view. */
export function receive(view: View, message: FromView, showPasted: (bytes: Uint8Array) => void): unknown {
  const { page, state } = view;
  switch (message.type) {
    case 'resend':
      return view.update(state);
    case 'choose':
      return view.choose(message.choices);
    case 'regions':
      return view.saveRegions(message);
    case 'capture':
      return view.capture(message.request);
    case 'pin':
      return view.pin(message.pinned ? (message.side ?? 'after') : undefined);
    case 'paste':
      return view.paste(message.bytes) || showPasted(message.bytes);
    case 'source':
      // A saved capture has elements too, but no page to ask.
      return page
        ? page.goToSource(message.element, message.what)
        : goToSource(message.element, message.what, view.panel, () => Promise.resolve({ styles: [] }));
    case 'suggest':
      return page?.advisor.suggest(message.selector, state.options);
    case 'preview':
      return page?.advisor.preview(message.index);
    case 'closeSuggest':
      return page?.advisor.close();
    case 'savePng':
      return view.exporter.receive(message);
    case 'copy':
      return vscode.env.clipboard.writeText(message.text);
    case 'do':
      return act(view, message.action);
    case 'retry':
      return view.retry();
    case 'cancel':
      return view.cancel();
  }
}

function act(view: View, action: Action): unknown {
  const { status, suggesting } = view.state;
  switch (action) {
    case 'exportHotspots':
      return view.exporter.json();
    case 'openConfig':
      return view.regions?.reveal();
    case 'openSettings':
      return openSettings([status, suggesting].find((each) => each?.state === 'failed')?.setting);
    case 'chooseCss':
      return chooseCss(view);
    case 'showLog':
    case 'signIn':
    case 'signOut':
      return vscode.commands.executeCommand(`saliency.${action}`, view.page?.feed.request.page);
  }
}

async function chooseCss(view: View): Promise<void> {
  const files = await vscode.window.showOpenDialog({ title: 'Extra Style Sheet', filters: { CSS: ['css'] } });
  if (files && view.page) view.capture({ ...view.page.feed.request, css: files[0].fsPath });
}
