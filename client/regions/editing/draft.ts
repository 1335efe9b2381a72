import pLimit from 'p-limit';
import { RegionFile } from '../../../common/config/region-file';

/** The workspace's configurations, by their absolute paths. Nothing in this folder knows VS Code. */
export interface ConfigFiles {
  /** Undefined if there is no such file. */
  read(path: string): Promise<string | undefined>;
  write(path: string, text: string): Promise<void>;
  list(): Promise<string[]>;
  /** The workspace folder that holds a file, if any does. */
  homeOf(path: string): string | undefined;
  /** For messages. */
  nameOf(path: string): string;
}

/** Edits of several configurations, kept in memory until all have succeeded. */
export class Draft {
  private readonly saved = new Map<string, Promise<RegionFile | undefined>>();
  private readonly edited = new Map<string, RegionFile>();

  constructor(readonly files: ConfigFiles) {}

  readonly open = async (path: string): Promise<RegionFile | undefined> => {
    if (!this.saved.has(path)) this.saved.set(path, this.read(path));
    return this.edited.get(path) ?? this.saved.get(path);
  };

  /** A file that does not exist is started. */
  async edit(path: string, edit: (file: RegionFile) => RegionFile): Promise<void> {
    this.edited.set(path, edit((await this.open(path)) ?? new RegionFile(path, '', this.files.nameOf(path))));
  }

  async write(): Promise<void> {
    const changes = [];
    for (const [path, { text }] of this.edited) {
      const old = (await this.saved.get(path))?.text ?? '';
      if (text !== old) changes.push({ path, text, growth: text.length - old.length });
    }
    // Regions that change files are written to the new one first, so that a failure loses none.
    for (const { path, text } of changes.sort((a, b) => b.growth - a.growth)) await this.files.write(path, text);
  }

  private async read(path: string): Promise<RegionFile | undefined> {
    const text = await this.files.read(path);
    return text === undefined ? undefined : new RegionFile(path, text, this.files.nameOf(path));
  }
}

const inTurn = pLimit(1);

/** Edits take turns, since several views may share a configuration. */
export function editConfigs<T>(files: ConfigFiles, edit: (draft: Draft) => Promise<T>): Promise<T> {
  return inTurn(async () => {
    const draft = new Draft(files);
    const result = await edit(draft);
    await draft.write();
    return result;
  });
}
