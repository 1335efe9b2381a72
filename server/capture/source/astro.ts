import { basename } from 'node:path';
import { memo } from '../../../common/base/maps';
import type { SourceLine } from '../../../common/pages/elements';
import type { SourceFiles } from './files';
import { parseTags, plainName, type Tag } from './tags';

const fileOf = (tag?: Tag) => tag?.attributes['data-astro-source-file'];

/** Astro's dev server marks the HTML that it serves. For each served tag, this gives its line, then that of its component's use. */
export function linesInAstro(served: (Tag | undefined)[], files: SourceFiles): Promise<SourceLine[][]> {
  const textOf = async (path: string) => (await files.read(path))?.text ?? '';
  const templateOf = memo(async (path: string) => parseTags(withoutScript(await textOf(path)), 'template'));

  /** The mark is at the end of the opening tag, which may be some lines below its start. */
  async function written(tag: Tag): Promise<Tag | undefined> {
    const [file, line] = [fileOf(tag), parseInt(tag.attributes['data-astro-source-loc'])];
    return file ? (await templateOf(file)).findLast((each) => each.name === tag.name && each.line <= line) : undefined;
  }

  /** A component is taken to be used under its file's name, in the file of the nearest element around it. */
  async function useOf(tag: Tag): Promise<SourceLine[]> {
    const name = plainName(basename(fileOf(tag)!, '.astro'));
    for (let top = tag; top.parent; top = top.parent) {
      const file = fileOf(top.parent) ?? fileOf(top.parent.children.find((each) => fileOf(each) !== fileOf(tag)));
      if (!file || file === fileOf(tag) || fileOf(top) !== fileOf(tag)) continue;
      const holder = (await written(top.parent)) ?? (await templateOf(file))[0];
      const uses = (await templateOf(file)).filter((each) => each.name === name && isIn(each, holder));
      const turn = top.parent.children.filter((each) => fileOf(each) === fileOf(tag)).indexOf(top);
      if (uses.length) return [{ file, line: uses[Math.min(turn, uses.length - 1)].line }];
    }
    return [];
  }

  return Promise.all(
    served.map(async (tag) => {
      const own = tag && (await written(tag));
      return own ? [{ file: fileOf(tag)!, line: own.line }, ...(await useOf(tag))] : [];
    }),
  );
}

/** Types and comparisons in the script at the top would read as tags. Its lines stay, empty. */
const withoutScript = (text: string) => text.replace(/^\s*---[^]*?\n---/, (script) => script.replace(/.+/g, ''));

const isIn = (tag: Tag | undefined, outer: Tag): boolean => Boolean(tag && (tag === outer || isIn(tag.parent, outer)));
