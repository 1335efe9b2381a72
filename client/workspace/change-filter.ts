import { posix } from 'node:path';

/** Packages, the caches of tools and frameworks, what a running server writes, and this product's own output. */
const IRRELEVANT = [
  /(^|\/)(node_modules|__pycache__|\.(?!storybook\/|vitepress\/|vuepress\/)[^/]+)\//,
  /^(node_modules|\.git|\.next|\.cache)$/,
  /^(tmp|logs?|coverage|test-results|playwright-report)(\/|$)/,
  /(~|\.(log|pid|tmp|sw[a-p]|tsbuildinfo|DS_Store)|\.(db|sqlite3?)(-\w+)?)$/,
  /(^|\/)saliency-(audit|report|out)[^/]*(\/|$)|\.(overlay|focus|map|path|layers|change|hotspots)\.(png|json)$/,
];

/** `path` is relative to its workspace folder, with forward slashes. */
export const canChangePage = (path: string) => !IRRELEVANT.some((pattern) => pattern.test(path));

/** Lets "Save All" finish, and a dev server's own watcher drop what it has cached. */
const GATHER_MS = 50;
/** A server may write for a page this long after it has loaded. */
const ECHO_MS = 100;
/**
 * How long files must rest, by the number of loads in a row during which they changed. An agent's edits stop
 * coinciding with the loads once these wait. What a load itself writes never does, so its loop slows to one load a minute.
 */
const REST_MS = [100, 100, 100, 2000, 16_000, 60_000];

interface Group {
  paths: Set<string>;
  timer?: NodeJS.Timeout;
  echoes: number;
  /** Of its last event. */
  round?: number;
}

/** Turns file events into batches of changes, and breaks the loop in which loading a page writes a file. */
export class ChangeFilter {
  /** By folder and extension, since a server may give each file that it writes a new name. */
  private readonly groups = new Map<string, Group>();
  private readonly batch = new Set<string>();
  private timer?: NodeJS.Timeout;
  private running = 0;
  private echoesUntil = 0;
  /** Counts the batches, each of which starts a round of loads. */
  private round = 0;

  constructor(private readonly emit: (paths: string[]) => void) {}

  /** The user saved it, so it always counts. */
  saved(path: string): void {
    this.batch.add(path);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const paths = [...this.batch];
      this.batch.clear();
      this.round++;
      this.emit(paths);
    }, GATHER_MS);
  }

  /** The watcher's events come late, so `writtenAt` is the file's own time. */
  changed(path: string, writtenAt = Date.now()): void {
    const key = `${posix.dirname(path)}/*${posix.extname(path)}`;
    const group = this.groups.get(key) ?? { paths: new Set(), echoes: 0 };
    this.groups.set(key, group);
    const mayBeEcho = this.running > 0 || writtenAt < this.echoesUntil;
    if (!mayBeEcho) group.echoes = 0;
    else if (group.round !== this.round) group.echoes = Math.min(group.echoes + 1, REST_MS.length - 1);
    group.round = this.round;

    group.paths.add(path);
    clearTimeout(group.timer);
    group.timer = setTimeout(() => {
      for (const each of group.paths) this.saved(each);
      group.paths.clear();
    }, REST_MS[group.echoes]);
  }

  async whileLoading<T>(load: Promise<T>): Promise<T> {
    this.running++;
    try {
      return await load;
    } finally {
      this.running--;
      this.echoesUntil = Date.now() + ECHO_MS;
    }
  }
}
