import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import { imageKey, readRegions, writeRegions } from '../../server/config/regions';
import { CONFIG_NAME } from '../../server/config/schema';
import { messageOf } from '../../server/errors';
import type { Region } from '../../server/saliency/regions';
import { filesOf } from '../feeds/feed';
import { nameOf } from '../files';
import type { SavedRegions, Subject } from '../view/messages';
import { configFor, editConfig, readConfig } from './config-file';

/** Keeps a view's regions in step with the configuration. In a comparison, the image after is the one edited. */
export class RegionStore implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;
  /** What the view has. Echoing its own edit back would undo a newer one that is on its way. */
  private known?: SavedRegions;
  private turn = Promise.resolve();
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
    const reload = () => this.inTurn(() => this.load());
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
    this.inTurn(async () => {
      let problem: string | undefined;
      try {
        const { config, key, name } = (await locate(this.after))!;
        await editConfig(config, (text) => writeRegions(text, key, regions, name));
      } catch (error) {
        problem = messageOf(error);
      }
      this.unsaved--;
      await this.load(problem);
    });
  }

  async reveal(): Promise<void> {
    const config = await configFor(this.after);
    if (config) await vscode.window.showTextDocument(config, { viewColumn: vscode.ViewColumn.Beside });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private inTurn(step: () => Promise<void>): void {
    this.turn = this.turn.then(step);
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

async function locate(image: vscode.Uri) {
  const config = await configFor(image);
  return (
    config && { config, key: imageKey(config.fsPath, image.fsPath), name: vscode.workspace.asRelativePath(config) }
  );
}

async function regionsOf(image: vscode.Uri | undefined): Promise<Region[]> {
  const place = image && (await locate(image));
  return place ? readRegions(await readConfig(place.config), place.key, place.name) : [];
}
