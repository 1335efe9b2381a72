import { Command } from 'commander';
import { pMapIterable } from 'p-map';
import { jsonOf } from '../../../../common/attention/json';
import { messageOf, SaliencyError } from '../../../../common/base/errors';
import { printable } from '../../../../common/base/text';
import { listInputs, type Input } from '../files/inputs';
import { addOutputFlags, Outputs, type OutputFlags } from '../files/outputs';
import { addEngineFlags, addModelFlags, optionsFrom, withServices } from '../terminal/flags';
import { progressBar, terminalHooks } from '../terminal/progress';
import { textOf } from '../terminal/summary';

/** One image is decoded and one is written while a third is in the network. */
const IN_FLIGHT = 3;

export const mapCommand = addEngineFlags(addModelFlags(addOutputFlags(new Command('map'))))
  .description('predict where people will look in images')
  .argument('<image|folder...>', 'folders are searched with their subfolders')
  .action(map);

async function map(paths: string[], flags: OutputFlags, command: Command): Promise<void> {
  const options = optionsFrom(command);
  const inputs = listInputs(paths, reportFault);
  const outputs = new Outputs(
    flags.out,
    inputs.map(({ path }) => path),
  );
  const hooks = terminalHooks();
  // Images in flight hold one another up, so times are told only of images that ran alone, as they do for JSON.
  const inFlight = flags.json ? 1 : Math.min(IN_FLIGHT, inputs.length);

  const { analyze } = await import('../../../api/analyze');
  await withServices(command, async (services) => {
    let left = inputs.length;
    async function analyse({ path, stem }: Input): Promise<string> {
      const output = outputs.claim(path, { stem });
      const analysis = await analyze(services, path, options, hooks);
      // The memory of the networks then serves to draw a large image.
      if (--left === 0) await services.engine.dispose();
      const written = await output.writeRenderings(path, analysis, flags.write);
      if (flags.json) return JSON.stringify(jsonOf(path, analysis, written));
      return textOf(path, { ...analysis, ms: inFlight === 1 ? analysis.ms : undefined }, written);
    }

    const bar = progressBar('Analysing', inputs.length);
    try {
      const settle = async (input: Input) => [input, ...(await Promise.allSettled([analyse(input)]))] as const;
      for await (const [{ path }, settled] of pMapIterable(inputs, settle, { concurrency: inFlight })) {
        bar.interrupt(() => {
          if (settled.status === 'fulfilled') console.log(settled.value);
          else reportFault(faultOf(path, settled.reason));
        });
        bar.advance();
      }
    } finally {
      bar.stop();
    }
  });
}

/** A failure that is not about this image, such as missing weights or a full disk, ends the batch. */
function faultOf(path: string, error: unknown): string {
  if (!(error instanceof SaliencyError)) return `${path}: ${messageOf(error)}`;
  if (error.message.startsWith(`${path}: `)) return error.message;
  throw error;
}

function reportFault(line: string): void {
  console.error(`saliency: ${printable(line)}`);
  process.exitCode = 2;
}
