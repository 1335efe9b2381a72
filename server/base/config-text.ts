import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { SaliencyError } from '../../common/base/errors';
import { unreadable, writeOutput } from './files';

export async function readConfigText(path: string): Promise<string> {
  const { decodeBuffer } = await import('encoding-sniffer');
  return decodeBuffer(await readFile(path).catch(unreadable(path)), { defaultEncoding: 'utf-8' });
}

/** Replaces text that `readConfigText` gave. A file in another encoding is refused, since it would lose characters. */
export async function writeConfigText(path: string, text: string): Promise<void> {
  const old = await readFile(path).catch(unreadable(path));
  if (!isUtf8(old)) throw new SaliencyError('input', `${path} could not be edited: save it as UTF-8`);
  await writeOutput(path, old.toString().startsWith('\uFEFF') ? `\uFEFF${text}` : text);
}
