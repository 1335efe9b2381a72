import {
  createScanner,
  findNodeAtLocation,
  parseTree,
  printParseErrorCode,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { FILE_START, type Position, type Problem, type Range } from '../base/problems';

/** The parser calls itself for each level, so the depth must be known before it runs. */
export const MAX_DEPTH = 500;

/** JSON text, with comments and trailing commas allowed, that knows where each value is. */
export class JsonDocument {
  /** Absent in a file that holds no value yet. */
  readonly root: Node | undefined;
  readonly problems: Problem[];
  private lineStarts?: number[];

  constructor(readonly text: string) {
    const offset = firstTooDeep(text);
    if (offset !== undefined) {
      const message = `nested too deeply: the limit is ${MAX_DEPTH} levels`;
      this.problems = [{ message, range: this.rangeOf({ offset, length: 1 }) }];
      return;
    }
    const errors: ParseError[] = [];
    // A space in place of the byte order mark keeps every offset.
    this.root = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true });
    // Syntax errors after the first mostly follow from it.
    this.problems = errors.length ? [this.syntaxProblem(errors[0])] : this.repeatedKeys(this.root);
  }

  find(path: JSONPath): Node | undefined {
    return this.root && findNodeAtLocation(this.root, path);
  }

  /** The text of a value, with the comments in it. */
  sourceOf({ offset, length }: Node): string {
    return this.text.slice(offset, offset + length);
  }

  /** The range of a value with its key, or of the nearest value around it that exists. */
  locate(path: JSONPath): Range {
    const node = this.find(path);
    if (node) return this.rangeOf(node.parent?.type === 'property' ? node.parent : node);
    return path.length ? this.locate(path.slice(0, -1)) : FILE_START;
  }

  private syntaxProblem(error: ParseError): Problem {
    const cause = printParseErrorCode(error.error).replace(/\B(?=[A-Z])/g, ' ');
    return { message: `not valid JSON: ${cause.toLowerCase()}`, range: this.rangeOf(error) };
  }

  /** JSON lets the last of two equal keys win, which would silently drop a check. */
  private repeatedKeys(node: Node | undefined): Problem[] {
    const seen = new Set<unknown>();
    return (node?.children ?? []).flatMap((child) => {
      const key = child.type === 'property' ? child.children![0] : undefined;
      if (key && seen.has(key.value)) return { message: `"${key.value}" appears twice`, range: this.rangeOf(key) };
      seen.add(key?.value);
      return this.repeatedKeys(child);
    });
  }

  private rangeOf({ offset, length }: { offset: number; length: number }): Range {
    return { start: this.positionAt(offset), end: this.positionAt(offset + length) };
  }

  private positionAt(offset: number): Position {
    this.lineStarts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    let [line, beyond] = [0, this.lineStarts.length];
    while (beyond - line > 1) {
      const middle = (line + beyond) >> 1;
      if (this.lineStarts[middle] <= offset) line = middle;
      else beyond = middle;
    }
    return { line, character: offset - this.lineStarts[line] };
  }
}

/** The offset of the first bracket beyond the limit. Like the parser, it passes over a bracket that closes nothing. */
function firstTooDeep(text: string): number | undefined {
  const scanner = createScanner(text, true);
  const closers: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '[' || token === '{') closers.push(token === '[' ? ']' : '}');
    else if (token === closers.at(-1)) closers.pop();
    if (closers.length > MAX_DEPTH) return scanner.getTokenOffset();
  }
}

/** As compilers print it, so that terminals make it a link. */
export function formatLocation(file: string, { start }: Range): string {
  return `${file}:${start.line + 1}:${start.character + 1}`;
}
