import { RequestType } from 'vscode-jsonrpc';
import type { PageRequest, StorageState } from '../pages/types';
import type { Failure } from './daemon';

/** Opens a browser window at the page, and answers once the user has closed it. */
export const SignInRequest = new RequestType<PageRequest, StorageState, Failure>('saliency/signIn');
