import { readFile } from 'node:fs/promises';
import { unreadable } from './files';

export async function readConfigText(path: string): Promise<string> {
  const { decodeBuffer } = await import('encoding-sniffer');
  return decodeBuffer(await readFile(path).catch(unreadable(path)), { defaultEncoding: 'utf-8' });
}
