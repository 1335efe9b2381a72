import { homedir } from 'node:os';
import { resolve } from 'node:path';
import * as vscode from 'vscode';
import { SaliencyError } from '../../common/base/errors';
import type { EngineSettings, Options } from '../../common/models/options';
import type { Choices } from '../../common/protocol/view';

/** In an untrusted workspace VS Code itself withholds the workspace's values of the manifest's restricted settings. */

const OPTIONS = ['model', 'viewing', 'sasWeights', 'fusion', 'blur', 'background', 'screenHeight', 'direction', 'head'] as const;
const ENGINE = ['device', 'runtime', 'precision', 'weights'] as const;
const PATHS = ['head', 'weights', 'browser'];

export const defaultOptions = () => read<Options>(OPTIONS);
export const engineSettings = () => read<EngineSettings>(ENGINE);
export const browserSetting = () => read<{ browser?: string }>(['browser']);

/** Whether the change concerns something that the daemon reads only as it starts. */
export function affectsDaemon(change: vscode.ConfigurationChangeEvent): boolean {
  const keys = [...ENGINE.map((key) => `saliency.${key}`), 'saliency.browser', 'http.proxy', 'http.noProxy'];
  return keys.some((key) => change.affectsConfiguration(key));
}

/** The editor's proxy settings, in both spellings so that neither is inherited with another value. */
export function proxyEnvironment(): Record<string, string> {
  const http = vscode.workspace.getConfiguration('http');
  const proxy = http.get<string>('proxy');
  const values = { https_proxy: proxy, http_proxy: proxy, no_proxy: http.get<string[]>('noProxy')?.join(',') };
  const environment: Record<string, string> = {};
  for (const [name, value] of Object.entries(values)) {
    if (value) environment[name] = environment[name.toUpperCase()] = value;
  }
  return environment;
}

/** The settings, overlaid with what was chosen in a view. */
export function optionsWith(choices: Choices): Options {
  const { background, ...options } = { ...defaultOptions(), ...choices };
  return background ? { ...options, background } : options;
}

export function requireTrust(feature: string): void {
  if (!vscode.workspace.isTrusted) throw new SaliencyError('setup', `${feature} needs a trusted workspace`);
}

/** Leaves out the settings that are empty. The daemon validates the rest. */
function read<T>(keys: readonly (keyof T & string)[]): T {
  const settings = vscode.workspace.getConfiguration('saliency');
  const entries = keys.map((key) => [key, settings.get(key) ?? ''] as const).filter(([, value]) => value !== '');
  return Object.fromEntries(
    entries.map(([key, value]) => [key, PATHS.includes(key) ? absolutePath(value as string) : value]),
  ) as T;
}

/** A path that the user typed: absolute, under `~`, or relative to the first workspace folder. */
export function absolutePath(path: string): string {
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri.fsPath ?? homedir();
  return resolve(folder, path.replace(/^~(?=[\\/])/, homedir));
}
