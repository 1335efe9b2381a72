import { readFile } from 'node:fs/promises';
import { decodeBuffer } from 'encoding-sniffer';
import { SaliencyError } from '../errors';
import { causeOf } from '../files';

export async function readConfigText(path: string): Promise<string> {
  try {
    return decodeBuffer(await readFile(path), { defaultEncoding: 'utf-8' });
  } catch (cause) {
    throw new SaliencyError('input', `${path}: ${causeOf(cause)}`, { cause });
  }
}
