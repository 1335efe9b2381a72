import { Command } from 'commander';
import type { Comparison } from '../../../../common/attention/comparison';
import { changesJsonOf, jsonOf } from '../../../../common/attention/json';
import type { Measure } from '../../../../common/attention/regions';
import { NO_CLEAR_CHANGE, percent, points, seenBy } from '../../../../common/base/numbers';
import { printable } from '../../../../common/base/text';
import { CONFIG_NAME } from '../../../../common/config/schema';
import { addOutputFlags, Outputs, type OutputFlags } from '../files/outputs';
import { addEngineFlags, addModelFlags, optionsFrom, withServices } from '../terminal/flags';
import { terminalHooks } from '../terminal/progress';
import { textOf } from '../terminal/summary';

export const compareCommand = addEngineFlags(addModelFlags(addOutputFlags(new Command('compare'))))
  .description('show what gained and lost attention between two images')
  .argument('<before>')
  .argument('<after>')
  .option('--config <file>', `where the regions are (default: each ${CONFIG_NAME} in the image's folder and above)`)
  .action(run);

async function run(
  earlier: string,
  later: string,
  flags: OutputFlags & { config?: string },
  command: Command,
): Promise<void> {
  const options = optionsFrom(command);
  const [{ compare }, { renderDifference }] = await Promise.all([
    import('../../../api/compare'),
    import('../../../api/render'),
  ]);
  const comparison = await withServices(command, (services) =>
    compare(services, { before: earlier, after: later, config: flags.config }, options, terminalHooks()),
  );
  const { before, after } = comparison;

  const outputs = new Outputs(flags.out, [earlier, later]);
  const output = outputs.claim(later, { kinds: ['difference'] });
  const written = {
    before: await outputs.claim(earlier).writeRenderings(earlier, before, flags.write),
    after: await output.writeRenderings(later, after, flags.write),
    difference: await output.write('difference', await renderDifference(later, comparison)),
  };
  if (flags.json) {
    const sides = { before: jsonOf(earlier, before, written.before), after: jsonOf(later, after, written.after) };
    return console.log(
      JSON.stringify({ ...changesJsonOf(comparison), ...sides, outputs: { difference: written.difference } }),
    );
  }
  const lines = [...changeLines(comparison), `Wrote ${written.difference}`];
  console.log(
    [
      textOf(earlier, before, written.before),
      textOf(later, after, written.after),
      lines.map(printable).join('\n  '),
    ].join('\n'),
  );
}

/** Every region, and the elements that clearly changed. The JSON has the others too. */
function changeLines({ difference, regions, elements }: Comparison): string[] {
  const changed = elements.filter(({ clear }) => clear);
  const steady = elements.length - changed.length;
  return [
    `${percent(difference.moved)} of attention moved${difference.clear ? '' : `, which is ${NO_CLEAR_CHANGE}`}`,
    ...regions.map((region) => changeLine(region.name, region.after, region)),
    ...changed.map((change) => changeLine(change.element.selector, change.element, change)),
    ...(steady ? [`${steady} ${steady > 1 ? 'elements have' : 'element has'} ${NO_CLEAR_CHANGE}`] : []),
  ];
}

function changeLine(
  name: string,
  { share, seen }: Measure,
  { change, clear }: { change: number; clear: boolean },
): string {
  const verdict = clear ? `${points(change).replace('−', '-')} points` : NO_CLEAR_CHANGE;
  const shares = `${percent(share - change).padStart(5)} to ${percent(share).padStart(5)}`;
  return `${verdict.padStart(NO_CLEAR_CHANGE.length)}  ${shares}  ${name}${seen === undefined ? '' : `, now ${seenBy(seen)}`}`;
}
