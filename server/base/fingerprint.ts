import { createHash } from 'node:crypto';

export function fingerprint(...contents: (NodeJS.ArrayBufferView | string)[]): string {
  return contents
    .reduce((hash, content) => hash.update(content), createHash('sha256'))
    .digest('hex')
    .slice(0, 20);
}
