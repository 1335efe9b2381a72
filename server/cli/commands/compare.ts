import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { points } from '../../checks/limits';
import { CONFIG_NAME } from '../../config/schema';
import { compareElements, rankElements } from '../../pages/attribution';
import { pageOptions } from '../../pages/options';
import { analyzePair, compareRegions, difference } from '../../saliency/difference';
import { addEngineFlags, addModelFlags, optionsFrom, withEngine } from '../flags';
import { addOutputFlags, Outputs, type OutputFlags } from '../outputs';
import { terminalHooks } from '../progress';
import { jsonOf, textOf } from '../summary';

/** Elements whose share changed by less are left to the JSON. */
const LEAST_CHANGE_SHOWN = 0.001;

export const compareCommand = addEngineFlags(addModelFlags(addOutputFlags(new Command('compare'))))
  .description('show what gained and lost attention between two images')
  .argument('<before>')
  .argument('<after>')
  .option('--config <file>', `where the regions are (default: ${CONFIG_NAME}, if there is one)`)
  .action(compare);

async function compare(
  earlier: string,
  later: string,
  flags: OutputFlags & { config?: string },
  command: Command,
): Promise<void> {
  const options = optionsFrom(command);
  const saved = await savedRegions(flags.config, earlier, later);
  const [{ renderPicture }, { readRecord, recordedElements }] = await Promise.all([
    import('../../images/render'),
    import('../../pages/record'),
  ]);
  const records = await Promise.all([earlier, later].map(readRecord));
  const chosen = records[1] ? pageOptions(records[1], options) : options;
  const { before, after } = await withEngine(command, (engine) =>
    analyzePair(engine.analyze, { before: earlier, after: later }, chosen, terminalHooks()),
  );

  const { map, moved } = difference(before, after);
  const regions = compareRegions(before, after, saved);
  const [was, is] = [recordedElements(records[0], before), recordedElements(records[1], after)];
  const elements = (
    was.length && is.length ? compareElements(rankElements(before, was), rankElements(after, is)) : []
  ).map(({ element: { selector, text, share }, change }) => ({ selector, text, share, change }));

  const outputs = new Outputs(flags.out, [earlier, later]);
  const output = outputs.claim(later, { kinds: ['difference'] });
  const written = {
    before: await outputs.claim(earlier).writeRenderings(earlier, before, flags.write),
    after: await output.writeRenderings(later, after, flags.write),
    difference: await output.write(
      'difference',
      await renderPicture(later, after.background, { grid: map, look: 'difference' }),
    ),
  };
  if (flags.json) {
    const sides = { before: jsonOf(earlier, before, written.before), after: jsonOf(later, after, written.after) };
    return console.log(
      JSON.stringify({
        model: after.model,
        moved,
        regions,
        elements,
        ...sides,
        outputs: { difference: written.difference },
      }),
    );
  }
  const lines = [
    `${points(moved)}% of attention moved`,
    ...regions.map(({ name, after, change }) => changeLine(name, after.share, change)),
    ...elements
      .filter(({ change }) => Math.abs(change) >= LEAST_CHANGE_SHOWN)
      .map(({ selector, share, change }) => changeLine(selector, share, change)),
    `Wrote ${written.difference}`,
  ];
  console.log(
    [textOf(earlier, before, written.before), textOf(later, after, written.after), lines.join('\n  ')].join('\n'),
  );
}

async function savedRegions(named: string | undefined, before: string, after: string) {
  if (!named && !existsSync(CONFIG_NAME)) return { before: [], after: [] };
  const path = named ?? CONFIG_NAME;
  const [{ readConfigText }, { imageKey, readRegions }] = await Promise.all([
    import('../../config/file'),
    import('../../config/regions'),
  ]);
  const text = await readConfigText(path);
  return {
    before: readRegions(text, imageKey(path, before), path),
    after: readRegions(text, imageKey(path, after), path),
  };
}

function changeLine(name: string, share: number, change: number): string {
  const signed = `${change < 0 ? '-' : '+'}${points(Math.abs(change))}`;
  return `${signed.padStart(5)} points  ${points(share - change).padStart(4)}% to ${points(share).padStart(4)}%  ${name}`;
}
