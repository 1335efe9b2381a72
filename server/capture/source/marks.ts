import { groupBy, memo } from '../../../common/base/maps';
import type { SourceLine } from '../../../common/pages/elements';
import type { SourceFile, SourceFiles } from './files';
import type { Mark } from './in-page/clues';

/** A compiler counts lines after other tools have added or removed some at the top. The least shift comes first. */
const SHIFTS = Array.from({ length: 201 }, (_, at) => (at % 2 ? -1 : 1) * Math.ceil(at / 2));
/** This many marks tell a file from another of its name. */
const SAMPLE = 200;

/** Gives the line of each mark, in the file and at the shift where most marks of its file point at their tags. */
export function locateMarks(marks: Mark[], files: SourceFiles): (mark: Mark) => Promise<SourceLine | undefined> {
  const byFile = groupBy(marks, ({ file }) => file);
  const find = memo(async (hint: string) => {
    const bestIn = memo((file: SourceFile) => bestShift(byFile.get(hint)!.slice(0, SAMPLE), file.text.split('\n')));
    const file = await files.find(hint, (file) => bestIn(file).hits);
    return file && { path: file.path, shift: bestIn(file).shift };
  });
  return async ({ file, line }) => {
    const found = await find(file);
    return found && { file: found.path, line: line + found.shift };
  };
}

function bestShift(marks: Mark[], lines: string[]): { shift: number; hits: number } {
  const hitsAt = (shift: number) =>
    marks.filter(({ line, column, name = '' }) => lines[line - 1 + shift]?.startsWith(`<${name}`, column)).length;
  return SHIFTS.map((shift) => ({ shift, hits: hitsAt(shift) })).reduce((best, next) =>
    next.hits > best.hits ? next : best,
  );
}
