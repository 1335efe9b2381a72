import type { ErrorKind } from '../errors';
import type { AnalyzeUpdate } from '../protocol/messages';
import type { EngineSettings } from '../saliency/choices';
import type { jobs } from './jobs';

/** The messages between the daemon and its worker. */

export type JobName = keyof typeof jobs;
export type JobParams<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export type ToWorker =
  | { type: 'run'; id: number; name: JobName; params: unknown; settings: EngineSettings }
  | { type: 'cancel'; id: number };

export type FromWorker =
  | { type: 'update'; id: number; update: AnalyzeUpdate }
  | { type: 'done'; id: number; result: unknown }
  | { type: 'failed'; id: number; message: string; kind?: ErrorKind }
  | { type: 'health'; health: Health };

/** Sent with each answer, since a busy worker cannot be asked. */
export interface Health {
  memory: number;
  cachedResults: number;
  backend?: string;
}
