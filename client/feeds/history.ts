/** The newest version of a picture, and the one to compare it with: the last that looked different, or a pinned one. */
export class History<T> {
  pinned = false;
  after?: T;
  private before?: T;

  constructor(private readonly looksTheSame: (a: T, b: T) => boolean) {}

  /** The one before and the one after, or only the one after while there is no change to show. */
  get versions(): T[] {
    const { before, after } = this;
    if (!after) return [];
    return before && !this.looksTheSame(before, after) ? [before, after] : [after];
  }

  add(version: T): void {
    if (!this.pinned && this.after && !this.looksTheSame(this.after, version)) this.before = this.after;
    this.after = version;
  }

  /** Undefined unpins. What was pinned stays the one before until the next change. */
  pin(side: Side | undefined): void {
    if (side === 'after' || (side && !this.before)) this.before = this.after;
    this.pinned = side !== undefined && this.before !== undefined;
  }
}

export type Side = 'before' | 'after';
