import { stat } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { builtInHeadPath, checkHead, readHead, type HeadFile, type HeadSpec } from './head-file';

/** Keeps heads in memory, and reads a user's head again when its file changes. */
export class Heads {
  private readonly files = new LRUCache<string, HeadFile>({ max: 8 });
  private readonly checked = new WeakSet<HeadFile>();

  async own(path: string): Promise<HeadFile> {
    const stats = await stat(path).catch(() => undefined);
    return this.read(path, `${stats?.ctimeMs} ${stats?.size}`);
  }

  /** The user's head if it is of this kind, or else the built-in one. */
  async of({ kind, shapes }: HeadSpec, own?: HeadFile): Promise<HeadFile> {
    const head = own?.kind === kind ? own : await this.read(builtInHeadPath(kind), '');
    if (!this.checked.has(head)) checkHead(head, shapes);
    this.checked.add(head);
    return head;
  }

  private async read(path: string, version: string): Promise<HeadFile> {
    const key = `${version} ${path}`;
    const head = this.files.get(key) ?? (await readHead(path));
    this.files.set(key, head);
    return head;
  }
}
