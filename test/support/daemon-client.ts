import { spawn } from 'node:child_process';
import { CancellationToken, createMessageConnection, IPCMessageReader, IPCMessageWriter } from 'vscode-jsonrpc/node';
import type { ImageSource } from '../../common/attention/analysis';
import type { EngineSettings, Options } from '../../common/models/options';
import { AnalyzeProgress, AnalyzeRequest, StatusRequest, type AnalyzeUpdate } from '../../common/protocol/daemon';
import { createWire } from '../../common/protocol/wire';
import { packagePath } from '../../server/base/paths';
import { nodeCommand, type RunOptions } from './run';

export const { decodeAnalysis, encodeSource } = createWire(Buffer);

export interface DaemonOptions extends RunOptions {
  transport?: 'stdio' | 'node-ipc';
  settings?: Partial<EngineSettings>;
}

/** The built daemon, before `initialize`. */
export function connectDaemon({ transport = 'stdio', ...options }: DaemonOptions = {}) {
  const child = spawn(...nodeCommand([packagePath('dist/daemon.js'), `--${transport}`], options), {
    env: { ...process.env, ...options.env },
    stdio: transport === 'stdio' ? ['pipe', 'pipe', 'inherit'] : ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const connection =
    transport === 'stdio'
      ? createMessageConnection(child.stdout!, child.stdin!)
      : createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  const log: string[] = [];
  connection.onNotification('window/logMessage', ({ message }: { message: string }) => void log.push(message));
  connection.listen();
  function kill() {
    connection.dispose();
    child.kill('SIGKILL');
  }

  let lastToken = 0;
  async function analyze(
    source: ImageSource,
    options?: Partial<Options>,
    hooks: { token?: CancellationToken; onUpdate?: (update: AnalyzeUpdate) => void } = {},
  ) {
    const progressToken = ++lastToken;
    if (hooks.onUpdate) connection.onProgress(AnalyzeProgress, progressToken, hooks.onUpdate);
    const params = { source: encodeSource(source), options, progressToken };
    return decodeAnalysis(await connection.sendRequest(AnalyzeRequest, params, hooks.token ?? CancellationToken.None));
  }

  const params = { processId: process.pid, rootUri: null, capabilities: {}, initializationOptions: options.settings };
  const initialize = () => connection.sendRequest('initialize', params);
  return { child, connection, log, kill, initialize, analyze, status: () => connection.sendRequest(StatusRequest) };
}
