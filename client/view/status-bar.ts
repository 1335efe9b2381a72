import * as vscode from 'vscode';
import type { ViewState } from '../../common/protocol/view';

/** The device and the time of the active view's analysis. */
export class StatusBar implements vscode.Disposable {
  private readonly item = vscode.window.createStatusBarItem('saliency.status', vscode.StatusBarAlignment.Right, 100);

  constructor() {
    this.item.name = 'Saliency Lens';
    this.item.command = 'saliency.showLog';
  }

  show(state: ViewState | undefined): void {
    const analysis = state?.analyses.at(-1);
    if (state?.status.state === 'working') {
      this.set('$(loading~spin) Saliency', 'Saliency Lens is working');
    } else if (analysis) {
      const [device, time] = [analysis.device.toUpperCase(), `${Math.round(analysis.ms)} ms`];
      this.set(`$(eye) ${device} · ${time}`, `Saliency Lens ran ${analysis.model} on the ${device} in ${time}`);
    } else {
      this.item.hide();
    }
  }

  dispose(): void {
    this.item.dispose();
  }

  private set(text: string, label: string): void {
    this.item.text = text;
    this.item.tooltip = `${label}. Click for the log.`;
    this.item.accessibilityInformation = { label };
    this.item.show();
  }
}
