import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import * as z from 'zod/mini';
import { SaliencyError } from '../../../../common/base/errors';
import type { Read } from './read';
import type { Listing } from './subject';

const entriesSchema = z.record(
  z.string(),
  z.object({ id: z.string(), title: z.string(), name: z.string(), type: z.optional(z.string()) }),
);
/** Storybook 6 called its entries `stories`. */
const indexSchema = z.union([z.object({ entries: entriesSchema }), z.object({ stories: entriesSchema })]);

/** Each story of an index, alone in its frame. */
export async function listStorybook(index: URL, read: Read): Promise<Listing> {
  const entries = parse(await read(index));
  const { base, close } = index.protocol === 'file:' ? await serve(new URL('.', index)) : { base: index };
  const subjects = entries
    .filter(({ type }) => type !== 'docs')
    .map(({ id, title, name }) => ({
      name: `${title}: ${name}`.replace(/\p{Cc}/gu, ' '),
      page: new URL(`iframe.html?id=${encodeURIComponent(id)}&viewMode=story`, base).href,
    }));
  return { subjects, close };
}

function parse(text: string) {
  try {
    const index = indexSchema.parse(JSON.parse(text));
    return Object.values('entries' in index ? index.entries : index.stories);
  } catch (cause) {
    throw new SaliencyError('input', "not a Storybook's index", { cause });
  }
}

/** Browsers load no modules from files, so a built Storybook is served on loopback for as long as the audit runs. */
async function serve(folder: URL): Promise<{ base: URL; close?: () => void }> {
  if (!existsSync(new URL('iframe.html', folder))) {
    throw new SaliencyError('input', "there is no iframe.html beside it. Give a built Storybook, or a running one's address");
  }
  const server = createServer(sirv(fileURLToPath(folder), { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    base: new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
    close: () => server.close().closeAllConnections(),
  };
}
