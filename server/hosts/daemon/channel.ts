import { NotificationType, ProgressType, RequestType } from 'vscode-jsonrpc';
import type { EngineSettings } from '../../../common/models/options';
import type { AnalyzeUpdate, Failure } from '../../../common/protocol/daemon';
import type { jobs } from './jobs';

/** The JSON-RPC between the daemon and its worker. */

export type JobName = keyof typeof jobs;
export type JobParams<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface Job {
  name: JobName;
  params: unknown;
  settings: EngineSettings;
}

/** The job's updates come as progress under its `id`. */
export const RunJob = new RequestType<Job & { id: number }, unknown, Partial<Failure>>('run');
export const JobProgress = new ProgressType<AnalyzeUpdate>();

export interface Health {
  memory: number;
  cachedResults: number;
  backend?: string;
  /** Whether VGG-16 has been loaded, so that no download is left to do. */
  hasWeights: boolean;
}

/** Sent before each answer, since a busy worker cannot be asked. */
export const HealthReport = new NotificationType<Health>('health');
