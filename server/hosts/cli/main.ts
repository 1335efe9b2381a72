#!/usr/bin/env node
import { format } from 'node:util';
import { Command, CommanderError } from 'commander';
import { messageOf } from '../../../common/base/errors';
import { printable, printableLines } from '../../../common/base/text';
import { description, version } from '../../../package.json';
import { auditCommand } from './commands/audit';
import { checkCommand } from './commands/check';
import { compareCommand } from './commands/compare';
import { doctorCommand } from './commands/doctor';
import { evalCommand } from './commands/eval';
import { gpuCommand } from './commands/gpu';
import { mapCommand } from './commands/map';
import { mcpCommand } from './commands/mcp';
import { pageCommand } from './commands/page';
import { setupCommand } from './commands/setup';
import { suggestCommand } from './commands/suggest';
import { trainCommand } from './commands/train';

// Names, selectors and a page's text could otherwise move the cursor or retitle the terminal.
for (const method of ['log', 'error'] as const) {
  const print = console[method].bind(console);
  console[method] = (...values: unknown[]) => print('%s', printableLines(format(...values)));
}

const program = new Command('saliency')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(printableLines(text)) });
const commands = [
  mapCommand,
  compareCommand,
  pageCommand,
  auditCommand,
  suggestCommand,
  checkCommand,
  mcpCommand,
  evalCommand,
  trainCommand,
  setupCommand,
  doctorCommand,
  gpuCommand,
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

// A reader such as `head` has closed the pipe, so nobody waits for the rest. Only `check` goes on, for its exit status.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exit(2);
  if (program.args[0] !== checkCommand.name()) process.exit();
});

program.parseAsync(process.argv, { from: 'node' }).catch((error: unknown) => {
  // Commander has already printed its own errors, and also throws after --help and --version.
  if (!(error instanceof CommanderError)) console.error(`saliency: ${printable(messageOf(error))}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});
