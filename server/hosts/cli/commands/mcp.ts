import { Command } from 'commander';
import { validate } from '../../../../common/base/validate';
import { settingsSchema } from '../../../../common/models/schemas';
import { packagePath } from '../../../base/paths';
import type * as Mcp from '../../mcp/main';
import { addEngineFlags, addModelFlags, optionsFrom } from '../terminal/flags';
import { ensureTensorflowProcess } from '../terminal/tensorflow-process';

export const mcpCommand = addEngineFlags(addModelFlags(new Command('mcp')))
  .description('serve coding agents over the Model Context Protocol, on stdio')
  .argument('[folder...]', "read only under these, instead of the client's roots")
  .option('--browser <path>', 'the Chrome, Edge or Chromium to use')
  .action(serve);

async function serve(
  folders: string[],
  { browser, verbose }: { browser?: string; verbose?: boolean },
  command: Command,
) {
  const settings = validate(settingsSchema, command.opts(), 'Bad option');
  if (settings.runtime === 'tensorflow') ensureTensorflowProcess();
  // A bundle of its own, so that no other command has to parse the SDK.
  const { serveMcp } = (await import(packagePath('dist', 'mcp.js'))) as typeof Mcp;
  await serveMcp({ settings, options: optionsFrom(command), folders, browser, verbose });
}
