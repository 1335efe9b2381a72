import { Command } from 'commander';
import { messageOf, SaliencyError } from '../../errors';
import { addEngineFlags, addModelFlags, optionsFrom, withEngine } from '../flags';
import { listInputs, type Input } from '../inputs';
import { addOutputFlags, Outputs, type OutputFlags } from '../outputs';
import { progressBar, terminalHooks } from '../progress';
import { jsonOf, textOf } from '../summary';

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

  await withEngine(command, async (engine) => {
    async function analyse({ path, stem }: Input): Promise<string> {
      const output = outputs.claim(path, { stem });
      const analysis = await engine.analyze(path, options, hooks);
      const written = await output.writeRenderings(path, analysis, flags.write);
      if (flags.json) return JSON.stringify(jsonOf(path, analysis, written));
      return textOf(path, { ...analysis, ms: inFlight === 1 ? analysis.ms : undefined }, written);
    }

    const bar = progressBar('Analysing', inputs.length);
    try {
      for await (const [{ path }, outcome] of inOrder(inputs, inFlight, analyse)) {
        bar.interrupt(() => {
          if (outcome.status === 'fulfilled') console.log(outcome.value);
          else reportFault(faultOf(path, outcome.reason));
        });
        bar.advance();
      }
    } finally {
      bar.stop();
    }
  });
}

/** Runs a few tasks at once, and yields their outcomes in the order of the items. */
async function* inOrder<Item, Result>(items: Item[], inFlight: number, task: (item: Item) => Promise<Result>) {
  const flying: Promise<PromiseSettledResult<Result>[]>[] = [];
  try {
    for (const [index, item] of items.entries()) {
      for (const next of items.slice(index + flying.length, index + inFlight)) {
        flying.push(Promise.allSettled([task(next)]));
      }
      const [outcome] = await flying.shift()!;
      yield [item, outcome] as const;
    }
  } finally {
    await Promise.all(flying);
  }
}

/** A failure that is not about this image, such as missing weights or a full disk, ends the batch. */
function faultOf(path: string, error: unknown): string {
  if (!(error instanceof SaliencyError)) return `${path}: ${messageOf(error)}`;
  if (error.message.startsWith(`${path}: `)) return error.message;
  throw error;
}

function reportFault(line: string): void {
  console.error(`saliency: ${line}`);
  process.exitCode = 2;
}
