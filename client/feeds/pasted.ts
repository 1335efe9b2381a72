import type { Feed, Input } from './feed';

let count = 0;

/** An image from the clipboard. It stays in memory, since a screenshot may be private. */
export class PastedFeed implements Feed {
  readonly title = ++count === 1 ? 'Pasted image' : `Pasted image ${count}`;
  private inputs: Input[] = [];

  constructor(private readonly onChange: () => void) {}

  /** False if it holds another image already. */
  paste(bytes: Uint8Array): boolean {
    if (this.inputs.length) return Buffer.compare(this.inputs[0].picture.bytes, bytes) === 0;
    this.inputs = [{ picture: { label: this.title, bytes }, source: { name: this.title, bytes } }];
    this.onChange();
    return true;
  }

  load(): Promise<Input[]> {
    return Promise.resolve(this.inputs);
  }

  dispose(): void {
    this.inputs = [];
  }
}
