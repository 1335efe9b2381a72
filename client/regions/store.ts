import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { Region } from '../../common/attention/regions';
import { messageOf } from '../../common/base/errors';
import { ConfigError } from '../../common/config/parse';
import { imageKey, writeRegions } from '../../common/config/regions';
import { CONFIG_NAME } from '../../common/config/schema';
import type { SavedRegions, Subject } from '../../common/protocol/view';
import { filesOf } from '../feeds/feed';
import { nameOf } from '../workspace/files';
import { editConfig, regionsOfFile } from './config-file';

/** Keeps a view's regions in step with the configuration. In a comparison, the image after is the one edited. */
export class RegionStore implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;
  /** What the view has. Echoing its own edit back would undo a newer one that is on its way. */
  private known?: SavedRegions;
  private readonly inTurn = pLimit(1);
  private unsaved = 0;

  /** Only an image in the workspace has a configuration. */
  static of(subject: Subject, onChange: (regions: SavedRegions) => void): RegionStore | undefined {
    const [after, before] = filesOf(subject).reverse();
    return after && vscode.workspace.getWorkspaceFolder(after) ? new RegionStore(after, before, onChange) : undefined;
  }

  private constructor(
    private readonly after: vscode.Uri,
    private readonly before: vscode.Uri | undefined,
    private readonly onChange: (regions: SavedRegions) => void,
  ) {
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${CONFIG_NAME}`);
    const reload = () => void this.inTurn(() => this.load());
    this.listeners = vscode.Disposable.from(
      watcher,
      watcher.onDidChange(reload),
      watcher.onDidCreate(reload),
      watcher.onDidDelete(reload),
      vscode.workspace.onDidChangeTextDocument(({ document }) => nameOf(document.uri) === CONFIG_NAME && reload()),
    );
    reload();
  }

  save(regions: Region[]): void {
    if (this.known) this.known = { ...this.known, after: regions };
    this.unsaved++;
    void this.inTurn(async () => {
      let problem: string | undefined;
      try {
        const { config } = (await regionsOfFile(this.after))!;
        const [key, name] = [imageKey(config.path, this.after.path), vscode.workspace.asRelativePath(config)];
        await editConfig(config, (text) => writeRegions(text, key, regions, name));
      } catch (error) {
        problem = messageOf(error);
      }
      this.unsaved--;
      await this.load(problem);
    });
  }

  async reveal(): Promise<void> {
    const config = await regionsOfFile(this.after).then(
      (found) => found?.config,
      (error: unknown) => (error instanceof ConfigError ? this.after.with({ path: error.file }) : undefined),
    );
    if (config) await vscode.window.showTextDocument(config, { viewColumn: vscode.ViewColumn.Beside });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private async load(problem?: string): Promise<void> {
    // The image before may have another configuration. Its faults must not empty the list that gets saved.
    const regions = await Promise.all([regionsOf(this.after), regionsOf(this.before).catch(() => [])]).then(
      ([after, before]): SavedRegions => ({ after, before, problem }),
      (error) => ({ after: [], before: [], problem: messageOf(error) }),
    );
    if (this.unsaved || isDeepStrictEqual(regions, this.known)) return;
    this.known = regions;
    this.onChange(regions);
  }
}

async function regionsOf(image: vscode.Uri | undefined): Promise<Region[]> {
  return (image && (await regionsOfFile(image)))?.regions ?? [];
}
