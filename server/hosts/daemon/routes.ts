import Queue from 'p-queue';
import type { RequestType } from 'vscode-jsonrpc';
import * as z from 'zod/mini';
import { auditRequestSchema } from '../../../common/advice/audit-schema';
import { regionSchema } from '../../../common/config/schema';
import { RENDERINGS } from '../../../common/models/options';
import { optionsSchema, renderingSchema } from '../../../common/models/schemas';
import { pageName } from '../../../common/pages/addresses';
import { recordSchema } from '../../../common/pages/record';
import { pageRequestSchema, storageStateSchema } from '../../../common/pages/settings';
import {
  AnalyzeRequest,
  CompareRequest,
  ReleaseRequest,
  RenderRequest,
  WarmRequest,
  type Failure,
} from '../../../common/protocol/daemon';
import { AuditRequest } from '../../../common/protocol/daemon-audit';
import { CaptureRequest, CheckRequest } from '../../../common/protocol/daemon-pages';
import { SignInRequest } from '../../../common/protocol/daemon-sign-in';
import { SourceRequest } from '../../../common/protocol/daemon-source';
import { SuggestRequest } from '../../../common/protocol/daemon-suggest';
import type { WireSource } from '../../../common/protocol/wire';
import type { JobName, JobParams, JobResult } from './channel';

/** How a request becomes a job of the worker. */
export interface Route<Name extends JobName> {
  request: RequestType<JobParams<Name>, JobResult<Name>, Failure>;
  job: Name;
  schema: z.ZodMiniType<JobParams<Name>>;
  queue: (params: JobParams<Name>) => Queue;
  /** The file or page, for messages. */
  nameOf: (params: JobParams<Name>) => string;
}

/** Two run at once, so that a long page does not hold it up. */
const analyses = new Queue({ concurrency: 2 });
/** Work that needs no model does not wait behind it, or behind the download of its weights. */
const pictures = new Queue({ concurrency: 2 });
const captures = new Queue({ concurrency: 4 });
const checks = new Queue({ concurrency: 1 });
/** These take seconds or minutes, and must not hold up a map or a check. */
const advice = new Queue({ concurrency: 2 });
const signIns = new Queue();

const sourceSchema = z.union(
  [
    z.object({ path: z.string() }),
    z.object({ name: z.string(), base64: z.string(), record: z.optional(recordSchema) }),
  ],
  'expected { path } or { name, base64 }',
);
const analysisShape = {
  options: z.optional(optionsSchema),
  progressToken: z.optional(z.union([z.string(), z.number()])),
};
const analyzeSchema = z.object({ source: sourceSchema, ...analysisShape });
const compareSchema = z.object({
  before: sourceSchema,
  after: sourceSchema,
  regions: z.optional(z.object({ before: z.array(regionSchema), after: z.array(regionSchema) })),
  ...analysisShape,
});
const checkSchema = z.object({
  path: z.string(),
  text: z.optional(z.string()),
  browser: z.optional(z.string()),
  signIns: z.optional(z.record(z.string(), storageStateSchema)),
});
const selector = z.string().check(z.minLength(1));

const imageName = ({ source }: { source: WireSource }) => ('path' in source ? source.path : source.name);

export function addRoutes(add: <Name extends JobName>(route: Route<Name>) => void): void {
  add({ request: AnalyzeRequest, job: 'analyze', schema: analyzeSchema, queue: () => analyses, nameOf: imageName });
  add({
    request: CompareRequest,
    job: 'compare',
    schema: compareSchema,
    queue: () => analyses,
    nameOf: ({ after }) => imageName({ source: after }),
  });
  add({
    request: RenderRequest,
    job: 'render',
    schema: z.extend(analyzeSchema, {
      ...renderingSchema.shape,
      rendering: z.enum([...RENDERINGS, 'picture']),
    }),
    queue: ({ rendering }) => (rendering === 'picture' ? pictures : analyses),
    nameOf: imageName,
  });
  add({
    request: CaptureRequest,
    job: 'capture',
    schema: pageRequestSchema,
    queue: () => captures,
    nameOf: ({ page }) => pageName(page),
  });
  add({
    request: SignInRequest,
    job: 'signIn',
    schema: pageRequestSchema,
    queue: () => signIns,
    nameOf: ({ page }) => pageName(page),
  });
  add({
    request: SourceRequest,
    job: 'source',
    schema: z.object({ request: pageRequestSchema, selector }),
    queue: () => captures,
    nameOf: ({ request }) => pageName(request.page),
  });
  add({
    request: SuggestRequest,
    job: 'suggest',
    schema: z.object({ request: z.extend(pageRequestSchema, { selector }), ...analysisShape }),
    queue: () => advice,
    nameOf: ({ request }) => pageName(request.page),
  });
  add({
    request: AuditRequest,
    job: 'audit',
    schema: z.extend(auditRequestSchema, analysisShape),
    queue: () => advice,
    nameOf: () => 'The audit',
  });
  add({
    request: WarmRequest,
    job: 'warm',
    schema: z.object(analysisShape),
    queue: () => analyses,
    nameOf: () => 'The model',
  });
  add({
    request: ReleaseRequest,
    job: 'release',
    schema: z.object({}),
    queue: () => captures,
    nameOf: () => 'The browser',
  });
  add({ request: CheckRequest, job: 'check', schema: checkSchema, queue: () => checks, nameOf: ({ path }) => path });
}
