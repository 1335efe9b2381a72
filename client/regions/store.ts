import * as vscode from 'vscode';
import type { Region } from '../../common/attention/regions';
import { isAddress } from '../../common/config/owners';
import { CONFIG_NAME } from '../../common/config/schema';
import type { Size } from '../../common/geometry/types';
import type { PageRequest } from '../../common/pages/types';
import type { SavedRegions, Subject } from '../../common/protocol/view';
import { nameOf } from '../workspace/files';
import { configFiles, configFilesInHead } from './config-file';
import type { Deletion } from './editing/deletions';
import { Keeper, type DeletionLog, type Side } from './editing/keeper';

const DELETIONS = 'deletedRegions';

/** Those of open views, and of closed ones until their last edit is written. */
const keepers = new Set<Keeper>();

/** Resolves when every edit of a region is in its file. */
export async function regionsSaved(): Promise<void> {
  await Promise.all([...keepers].map((keeper) => keeper.saved()));
}

/** The regions of one view: those of its image or page, and in a comparison those of the image before. */
export class RegionStore implements vscode.Disposable {
  /** Resolves once the view has been given the saved regions. */
  readonly loaded: Promise<void>;
  private readonly keeper: Keeper;
  private readonly listeners: vscode.Disposable;
  private disposed = false;

  /** Undefined where no configuration can hold them: outside the workspace, and for a pasted image. */
  static of(subject: Subject, onChange: (regions: SavedRegions) => void, memory: vscode.Memento, shown?: SavedRegions) {
    const [after, before] = sidesOf(subject);
    const log: DeletionLog = {
      read: () => memory.get<Deletion[]>(DELETIONS, []),
      write: (deletions) => void memory.update(DELETIONS, deletions),
    };
    return after && !after.isFixed ? new RegionStore({ after, before }, log, onChange, shown) : undefined;
  }

  private constructor(
    private readonly sides: { after: Placed; before?: Placed },
    log: DeletionLog,
    onChange: (regions: SavedRegions) => void,
    shown?: SavedRegions,
  ) {
    this.keeper = new Keeper(sides, log, (regions) => this.disposed || onChange(regions), shown);
    keepers.add(this.keeper);
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${CONFIG_NAME}`);
    const reload = () => void this.keeper.reload();
    this.listeners = vscode.Disposable.from(
      watcher,
      watcher.onDidChange(reload),
      watcher.onDidCreate(reload),
      watcher.onDidDelete(reload),
      vscode.workspace.onDidChangeTextDocument(({ document }) => nameOf(document.uri) === CONFIG_NAME && reload()),
    );
    this.loaded = this.keeper.reload();
  }

  /** Call it before analyses are shown, with the size of each. Regions are scaled to them. */
  fit(sizes: readonly Size[]): void {
    this.keeper.fit(sizes);
    // A commit changes HEAD's regions, and no file of the workspace.
    if (this.sides.before?.isFixed) void this.keeper.reload();
  }

  /** Takes all the regions of one side, after one gesture. */
  save(regions: Region[], side?: 'before' | 'after'): void {
    this.keeper.save(regions, side);
  }

  async reveal(): Promise<void> {
    const config = this.sides.after.folder.with({ path: this.keeper.config });
    await vscode.window.showTextDocument(config, { viewColumn: vscode.ViewColumn.Beside });
  }

  dispose(): void {
    this.disposed = true;
    this.listeners.dispose();
    void this.keeper.saved().then(() => keepers.delete(this.keeper));
  }
}

type Placed = Side & { folder: vscode.Uri };

/** The side after comes first. */
function sidesOf(subject: Subject): (Placed | undefined)[] {
  if (subject.kind === 'page') return [sideOfPage(subject.request)];
  if (subject.kind === 'clipboard') return [];
  const uris = subject.kind === 'image' ? [subject.uri] : [subject.after, subject.before];
  return uris.map((uri) => sideOfFile(vscode.Uri.parse(uri)));
}

function sideOfFile(uri: vscode.Uri, viewport?: string): Placed | undefined {
  const isFixed = uri.scheme === 'git';
  const folder = vscode.workspace.getWorkspaceFolder(isFixed ? uri.with({ scheme: 'file', query: '' }) : uri)?.uri;
  if (!folder) return undefined;
  const files = isFixed ? configFilesInHead(folder) : configFiles(folder);
  return { owner: { at: uri.path, viewport }, folder, home: folder.path, files, isFixed };
}

function sideOfPage({ page, viewport }: PageRequest): Placed | undefined {
  if (!isAddress(page)) return sideOfFile(vscode.Uri.file(page), viewport);
  const folder = vscode.workspace.workspaceFolders?.at(0)?.uri;
  return folder && { owner: { at: page, viewport }, folder, home: folder.path, files: configFiles(folder) };
}
