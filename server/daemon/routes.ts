import type { RequestType } from 'vscode-jsonrpc';
import * as z from 'zod/mini';
import { renderingSchema } from '../images/rendering-schema';
import { pageName } from '../pages/address';
import { captureSchema, checkSchema } from '../pages/requests';
import { AnalyzeRequest, RenderRequest, type Failure } from '../protocol/messages';
import { CaptureRequest, CheckRequest } from '../protocol/pages';
import type { WireSource } from '../protocol/wire';
import { Queue } from '../queue';
import { RENDERINGS } from '../saliency/choices';
import { optionsSchema } from '../saliency/options';
import type { JobName, JobParams, JobResult } from './channel';

/** How a request becomes a job of the worker. */
export interface Route<Name extends JobName> {
  request: RequestType<JobParams<Name>, JobResult<Name>, Failure>;
  job: Name;
  schema: z.ZodMiniType<JobParams<Name>>;
  queue: (params: JobParams<Name>) => Queue;
  /** The file or page, for messages. */
  subject: (params: JobParams<Name>) => string;
}

/** The newest request is what the user now looks at. Two run at once, so that a long page does not hold it up. */
const analyses = new Queue(2, 'newest');
/** Work that needs no model does not wait behind it, or behind the download of its weights. */
const pictures = new Queue(2, 'newest');
const captures = new Queue(4, 'newest');
const checks = new Queue(1, 'newest');

const analyzeSchema = z.object({
  source: z.union(
    [z.object({ path: z.string() }), z.object({ name: z.string(), base64: z.string() })],
    'expected { path } or { name, base64 }',
  ),
  options: z.optional(optionsSchema),
  progressToken: z.optional(z.union([z.string(), z.number()])),
});

const imageName = ({ source }: { source: WireSource }) => ('path' in source ? source.path : source.name);

export function addRoutes(add: <Name extends JobName>(route: Route<Name>) => void): void {
  add({ request: AnalyzeRequest, job: 'analyze', schema: analyzeSchema, queue: () => analyses, subject: imageName });
  add({
    request: RenderRequest,
    job: 'render',
    schema: z.extend(analyzeSchema, {
      ...renderingSchema.shape,
      rendering: z.enum([...RENDERINGS, 'picture']),
    }),
    queue: ({ rendering }) => (rendering === 'picture' ? pictures : analyses),
    subject: imageName,
  });
  add({
    request: CaptureRequest,
    job: 'capture',
    schema: captureSchema,
    queue: () => captures,
    subject: ({ page }) => pageName(page),
  });
  add({ request: CheckRequest, job: 'check', schema: checkSchema, queue: () => checks, subject: ({ path }) => path });
}
