import { homedir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../server/base/paths';

/** Where `npm test` installs conda-forge's programs for the tests. */
const TOOLS = process.env.SALIENCY_DEV_TOOLS || join(homedir(), '.cache', 'saliency-lens-dev');

export const CODE_SERVER_PREFIX = join(TOOLS, 'code-server');

/** The Node.js of the oldest VS Code that the extension accepts. */
export const EDITOR_NODE_PREFIX = join(TOOLS, 'node20');

/** Small apps in real frameworks. Their packages are large, so they have a lock file of their own. */
export const APPS = packagePath('test', 'apps');

/** Node for Windows with the Visual C++ runtime, which the tests run under Wine. */
export const WINDOWS_NODE_PREFIX = join(TOOLS, 'node-windows');
