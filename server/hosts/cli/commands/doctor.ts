import { Command } from 'commander';
import type { Finding } from '../../../api/doctor';
import { addEngineFlags, withServices } from '../terminal/flags';
import { ensureTensorflowProcess } from '../terminal/tensorflow-process';

export const doctorCommand = addEngineFlags(new Command('doctor'))
  .description('check this installation, without downloading anything')
  .option('--json', 'print JSON')
  .action(doctor);

async function doctor(flags: { weights?: string; json?: boolean }, command: Command): Promise<void> {
  // This may start the process afresh, so it comes before the first line is printed.
  if (command.getOptionValue('runtime') === 'tensorflow') ensureTensorflowProcess();
  const findings: Record<string, Finding> = {};
  const { examine } = await import('../../../api/doctor');
  for await (const [name, finding] of examine(flags.weights, (task) => withServices(command, task))) {
    findings[name] = finding;
    if (finding.status === 'fail') process.exitCode = 1;
    if (!flags.json) console.log(`${finding.status.padEnd(5)} ${name.padEnd(10)} ${finding.detail}`);
  }
  if (flags.json) console.log(JSON.stringify(findings));
}
