import { RequestType } from 'vscode-jsonrpc';
import type { Audit, AuditRequest as Request } from '../advice/audit';
import type { AnalyzeParams, Failure } from './daemon';

/** Paths must be absolute. With `progressToken`, each finished page is reported. */
export interface AuditParams extends Request, Omit<AnalyzeParams, 'source'> {}

export const AuditRequest = new RequestType<AuditParams, Audit, Failure>('saliency/audit');
