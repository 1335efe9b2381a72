import { Console } from 'node:console';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { EngineSettings, Options } from '../../../common/models/options';
import { createServices } from '../../api/services';
import { createServer } from './server';

/** `saliency mcp`. docs/agents.md describes it. */

export interface McpSettings {
  settings: EngineSettings;
  options: Options;
  /** If there are any, only these are read under. */
  folders: string[];
  /** The path of Chrome, Edge or Chromium. */
  browser?: string;
  verbose?: boolean;
}

/** Serves on stdio until the client closes it, or ends the process. */
export async function serveMcp({ settings, options, folders, browser, verbose }: McpSettings): Promise<void> {
  // Standard output carries the protocol, whatever a library may print.
  globalThis.console = new Console(process.stderr);
  const { engine } = createServices(settings, verbose ? console.error : undefined);
  const { server, services } = createServer(engine, folders, { options, browser });

  // Closing cancels the calls that are running.
  server.server.onclose = () => void services.dispose().finally(() => process.exit());
  const close = () => void server.close();
  process.stdin.once('end', close);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, close);
  await server.connect(new StdioServerTransport());
}
