import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { packagePath } from '../../server/base/paths';

/** The SDK's own client on the built `saliency mcp`. Without `roots`, it does not tell the server of any. */
export async function connectAgent({
  cwd,
  roots,
  folders = [],
  env = {},
}: {
  cwd: string;
  roots?: () => string[];
  folders?: string[];
  env?: object;
}) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: roots ? { roots: {} } : {} });
  if (roots) {
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: roots().map((root) => ({ uri: pathToFileURL(root).href })),
    }));
  }
  /** Among them is any line on standard output that is not a message. */
  const faults: Error[] = [];
  client.onerror = (error) => faults.push(error);
  const args = [packagePath('dist/cli.js'), 'mcp', '--verbose', ...folders];
  const transport = new StdioClientTransport({
    command: process.execPath,
    args,
    cwd,
    env: { ...process.env, ...env },
    stderr: 'ignore',
  });
  await client.connect(transport);

  async function call(name: string, input: object = {}, options = {}) {
    const result = await client.callTool({ name, arguments: { ...input } }, undefined, {
      timeout: 180_000,
      ...options,
    });
    const [{ text }, ...pictures] = result.content;
    if (result.isError) throw new Error(text);
    return { ...result.structuredContent, text, pictures };
  }
  return { client, call, faults, pid: transport.pid, close: () => client.close() };
}
