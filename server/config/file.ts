import { readFile } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { unreadable } from '../files';

export async function readConfigText(path: string): Promise<string> {
  return decodeBuffer(await readFile(path).catch(unreadable(path)), { defaultEncoding: 'utf-8' });
}
