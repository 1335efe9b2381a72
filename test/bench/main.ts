import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchAudit } from './audit';
import { benchChecks } from './checks';
import { benchEditor } from './editor';
import { benchElements } from './elements';
import { benchCommands, benchDaemon, benchFolder, benchSizes } from './interfaces';
import { benchModels, benchPrecision } from './models';
import { benchOverlay, benchPages } from './pages';
import { benchScoring } from './scoring';
import { benchAgents, benchSuggest, benchWeakButtons } from './suggest';

/** `npm run bench -- [part...] [--baseline COMMAND] [--images FOLDER]`. docs/performance.md describes it. */

const PARTS = {
  models: benchModels,
  sizes: benchSizes,
  daemon: benchDaemon,
  folder: benchFolder,
  commands: benchCommands,
  pages: benchPages,
  elements: benchElements,
  overlay: benchOverlay,
  checks: benchChecks,
  audit: benchAudit,
  suggest: benchSuggest,
  agents: benchAgents,
  'weak-buttons': benchWeakButtons,
  precision: benchPrecision,
  scoring: benchScoring,
  editor: benchEditor,
};

async function main() {
  const options = { baseline: { type: 'string' }, images: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')}`);

  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.version}`);
  const folder = mkdtempSync(join(tmpdir(), 'saliency-bench-'));
  try {
    for (const part of positionals.length ? positionals : Object.keys(PARTS)) {
      console.log(`\n${part}`);
      for (const { name, value, unit } of await PARTS[part](folder, values)) {
        console.log(`  ${name.padEnd(64)} ${value.toFixed(value < 1 ? 2 : value < 100 ? 1 : 0).padStart(7)} ${unit}`);
      }
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

void main();
