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

  await withEngine(command, async (engine) => {
    async function analyse({ path, stem }: Input): Promise<string> {
      const output = outputs.claim(path, { stem });
      const analysis = await engine.analyze(path, options, hooks);
      const written = await output.writeRenderings(path, analysis, flags.write);
      return flags.json ? JSON.stringify(jsonOf(path, analysis, written)) : textOf(path, analysis, written);
    }

    const bar = inputs.length > 1 ? progressBar('Analysing', inputs.length) : undefined;
    try {
      for await (const [{ path }, outcome] of inOrder(inputs, analyse)) {
        const print = () =>
          outcome.status === 'fulfilled' ? console.log(outcome.value) : reportFault(faultOf(path, outcome.reason));
        if (bar) bar.interrupt(print);
        else print();
        bar?.advance();
      }
    } finally {
      bar?.stop();
    }
  });
}

/** Runs a few tasks at once, and yields their outcomes in the order of the items. */
async function* inOrder<Item, Result>(items: Item[], task: (item: Item) => Promise<Result>) {
  const flying: Promise<PromiseSettledResult<Result>[]>[] = [];
  try {
    for (const [index, item] of items.entries()) {
      for (const next of items.slice(index + flying.length, index + IN_FLIGHT)) {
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
