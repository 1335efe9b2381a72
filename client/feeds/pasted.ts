import type { Feed, Input } from './feed';

const LABEL = 'Pasted image';

/** An image from the clipboard. It stays in memory, since a screenshot may be private. */
export class PastedFeed implements Feed {
  readonly title = LABEL;
  private inputs: Input[] = [];

  constructor(private readonly onChange: () => void) {}

  paste(bytes: Uint8Array): void {
    this.inputs = [{ picture: { label: LABEL, bytes }, source: { name: LABEL, bytes } }];
    this.onChange();
  }

  load(): Promise<Input[]> {
    return Promise.resolve(this.inputs);
  }

  dispose(): void {
    this.inputs = [];
  }
}
