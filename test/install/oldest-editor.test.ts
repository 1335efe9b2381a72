import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { SuggestRequest } from '../../common/protocol/daemon-suggest';
import { CheckRequest } from '../../common/protocol/daemon-pages';
import { EDITOR_NODE_PREFIX } from '../../scripts/tools';
import { packagePath } from '../../server/base/paths';
import { startDaemon } from '../support/daemon';
import { scratch } from '../support/scratch';

const node = join(EDITOR_NODE_PREFIX, 'bin', 'node');
const page = packagePath('samples/landing.html');

it("downloads the weights, maps, checks and suggests on the oldest editor's Node.js", async () => {
  expect(execFileSync(node, ['--version'], { encoding: 'utf8' })).toMatch(/^v20\./);
  const { analyze, connection } = await startDaemon({
    node,
    transport: 'node-ipc',
    env: { SALIENCY_CACHE: scratch() },
  });
  expect(await analyze(packagePath('samples/landing.png'))).toMatchObject({ model: 'ui', notes: [] });

  const text = JSON.stringify({ checks: [{ page, fullPage: true, expect: [{ selector: 'h1', minSeen: 0.3 }] }] });
  const path = join(scratch({ 'saliency.config.json': text }), 'saliency.config.json');
  expect((await connection.sendRequest(CheckRequest, { path })).results).toMatchObject([
    { outcomes: [{ status: 'passed' }] },
  ]);
  const { suggestions } = await connection.sendRequest(SuggestRequest, { request: { page, selector: '#start' } });
  expect(suggestions).not.toEqual([]);
});

it('starts the MCP server there', () => {
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params })}\n`;
  expect(execFileSync(node, [packagePath('dist/cli.js'), 'mcp'], { input, encoding: 'utf8' })).toContain('"tools"');
});
