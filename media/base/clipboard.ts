import { send } from './host';

export function onPaste(event: ClipboardEvent): void {
  const image = [...(event.clipboardData?.files ?? [])].find(({ type }) => type.startsWith('image/'));
  if (image) void show(image);
}

/** False if the clipboard holds no image, or may not be read. */
export async function pasteFromClipboard(): Promise<boolean> {
  const items = await navigator.clipboard.read().catch(() => []);
  const item = items.find(({ types }) => types.includes('image/png'));
  if (item) await show(await item.getType('image/png'));
  return item !== undefined;
}

async function show(image: Blob): Promise<void> {
  send({ type: 'paste', bytes: new Uint8Array(await image.arrayBuffer()) });
}
