import { createHash } from 'node:crypto';
import { lstatSync, realpathSync } from 'node:fs';
import { join, parse, relative, resolve, sep } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Analysis, ImageSource } from '../../../../common/attention/analysis';
import { RENDERINGS, type Rendering } from '../../../../common/models/options';
import { writeOutput, type Parts } from '../../../base/files';
import { TAG_LENGTH, tagOf, withTag } from '../../../base/provenance';
import { whileReserved } from './reservation';

export interface OutputFlags {
  out: string;
  write: Rendering[];
  json?: boolean;
}

export function addOutputFlags(command: Command): Command {
  const write = new Option('--write <list>', `what to write: any of ${RENDERINGS.join(', ')}, or none`);
  return command
    .option('--out <folder>', 'where to write', 'saliency-out')
    .addOption(write.argParser(parseRenderings).default(['map', 'overlay'], 'map,overlay'))
    .option('--json', 'print JSON, one line a result');
}

function parseRenderings(list: string): Rendering[] {
  const names = list === 'none' ? [] : list.split(',').map((name) => name.trim());
  const chosen = RENDERINGS.filter((rendering) => names.includes(rendering));
  if (chosen.length < new Set(names).size) throw new InvalidArgumentError(`Use ${RENDERINGS.join(', ')} or none.`);
  return chosen;
}

/** The files of one input, named `<stem>.<kind>.png`. Each method answers with the paths it wrote. */
export interface Output {
  write(kind: string, png: Uint8Array): Promise<string>;
  writeRenderings(source: ImageSource, analysis: Analysis, renderings: Rendering[]): Promise<Record<string, string>>;
}

/** Names a run's outputs. It only ever replaces an earlier output for the same input, and never one of `inputs`. */
export class Outputs {
  private readonly inputs: Set<string>;
  /** The tag behind each stem of this run, in lower case since many file systems ignore case. */
  private readonly claims = new Map<string, string>();

  constructor(
    private readonly folder: string,
    inputs: string[],
  ) {
    this.inputs = new Set(inputs.map(realPath));
  }

  /**
   * `input` is a path or any other lasting name, such as a URL. If the stem is taken, it gets the input's tag.
   * `kinds` lists what may be written besides the renderings.
   */
  claim(input: string, { stem = parse(input).name, kinds = [] as string[] } = {}): Output {
    // Relative, so that the tag survives a move of the project. Hashed, so that a shared picture tells no path.
    const identity = /^https?:\/\//.test(input) ? input : relative(this.folder, input).replaceAll(sep, '/').normalize();
    const tag = createHash('sha256').update(identity).digest('hex').slice(0, TAG_LENGTH);
    const choose = () => this.freeBase(join(this.folder, stem), tag, [...RENDERINGS, ...kinds]);
    const writeAs = (base: string, kind: string, png: Parts) => writeOutput(pathOf(base, kind), withTag(png, tag));
    // Choosing now gives the plain stems to the inputs that come first.
    let base = choose();
    let settled: Promise<void> | undefined;

    /** Another run may have taken the name since. Once the first file is there, that file keeps others away. */
    const writeFirst = async (kind: string, png: Parts) => {
      for (; ; base = choose()) {
        const write = async () => {
          if (choose() !== base) return false;
          await writeAs(base, kind, png);
          return true;
        };
        const outcome = await whileReserved(base, tag, write);
        if (outcome === true) return;
        if (outcome === 'taken') this.claims.set(keyOf(base), 'another run');
      }
    };

    async function write(kind: string, png: Parts): Promise<string> {
      await (settled ? settled.then(() => writeAs(base, kind, png)) : (settled = writeFirst(kind, png)));
      return pathOf(base, kind);
    }

    return {
      write: (kind, png) => write(kind, [png]),
      async writeRenderings(source, analysis, renderings) {
        const { renderInParts } = await import('../../../api/render');
        // The map comes last, so that it is drawn while the picture for the others is being decoded.
        const written = renderings
          .toReversed()
          .map(async (kind) => [kind, await write(kind, await renderInParts(source, analysis, kind))]);
        return Object.fromEntries(await Promise.all(written.reverse())) as Record<string, string>;
      },
    };
  }

  private freeBase(wanted: string, tag: string, kinds: string[]): string {
    const { dir, base: stem } = parse(wanted);
    // Most file systems allow 255 bytes in a name.
    const plain = join(dir, Buffer.byteLength(stem) > 200 ? [...stem].slice(0, 50).join('') : stem);
    for (let turn = 0; ; turn++) {
      const base = turn === 0 ? plain : `${plain}-${tag.slice(0, 6)}${turn > 1 ? `-${turn}` : ''}`;
      const key = keyOf(base);
      if ((this.claims.get(key) ?? tag) !== tag) continue;
      if (!kinds.every((kind) => this.mayWrite(pathOf(base, kind), tag))) continue;
      this.claims.set(key, tag);
      return base;
    }
  }

  private mayWrite(path: string, tag: string): boolean {
    try {
      return lstatSync(path).isFile() && tagOf(path) === tag && !this.inputs.has(realPath(path));
    } catch {
      // Nothing is there. If the folder itself is at fault, writing will say so.
      return true;
    }
  }
}

const pathOf = (base: string, kind: string) => `${base}.${kind}.png`;
const keyOf = (base: string) => base.normalize().toLowerCase();

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
