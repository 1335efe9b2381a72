import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where `npm test` installs conda-forge's programs for the tests. */
const TOOLS = process.env.SALIENCY_DEV_TOOLS || join(homedir(), '.cache', 'saliency-lens-dev');

export const CODE_SERVER_PREFIX = join(TOOLS, 'code-server');
export const NODE_24_PREFIX = join(TOOLS, 'node24');
