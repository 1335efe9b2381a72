import { createScanner, type JSONPath, type Node } from 'jsonc-parser';
import { JsonDocument } from './document';

/**
 * Edits of JSON text that touch nothing but the value concerned. jsonc-parser's own `modify` reformats
 * the neighbouring lines and drops the comments beside a value that it removes.
 */

/** Replaces a stretch of the text. Several can be made from one parse. */
export interface Edit {
  offset: number;
  length: number;
  insert: string;
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let end = 0;
  const pieces = edits
    .toSorted((a, b) => a.offset - b.offset)
    .map(({ offset, length, insert }) => {
      const piece = text.slice(end, offset) + insert;
      end = offset + length;
      return piece;
    });
  return pieces.join('') + text.slice(end);
}

/** The shortest single edit that turns one text into another. */
export function editBetween(from: string, to: string): Edit {
  const shorter = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shorter && from[head] === to[head]) head++;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { offset: head, length: from.length - head - tail, insert: to.slice(head, to.length - tail) };
}

export function replacing({ offset, length }: Node, value: string | number): Edit {
  return { offset, length, insert: JSON.stringify(value) };
}

/** Adds an array's item or an object's `"key": value` at the end. */
export function insertChild(text: string, path: JSONPath, json: string): string {
  return applyEdits(text, [inserting(text, new JsonDocument(text).find(path)!, [json])]);
}

/** The new children are laid out like their neighbours. They go last by default. */
export function inserting(text: string, parent: Node, items: readonly string[], index = Infinity): Edit {
  const children = parent.children!;
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  if (!children.length) {
    const outer = newline + indentAt(text, parent.offset);
    const close = endOf(parent) - 1;
    const end = text.slice(0, close).trimEnd().length;
    const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    return { offset: end, length: close - end, insert: items.map((item) => outer + step + item).join(',') + outer };
  }
  const neighbour = children[Math.min(index, children.length - 1)];
  const gap = startsLine(text, neighbour.offset) ? newline + indentAt(text, neighbour.offset) : ' ';
  const json = items.join(`,${gap}`);
  if (index < children.length) return { offset: neighbour.offset, length: 0, insert: `${json},${gap}` };

  const comma = commaAfter(text, neighbour);
  const end = comma === undefined ? endOf(neighbour) : comma + 1;
  const remark = gap === ' ' ? '' : (/^[ \t]*\/\/[^\r\n]*/.exec(text.slice(end))?.[0] ?? '');
  if (comma !== undefined) return { offset: end + remark.length, length: 0, insert: `${gap}${json},` };
  return { offset: end, length: remark.length, insert: `,${remark}${gap}${json}` };
}

export function removeChild(text: string, path: JSONPath): string {
  const value = new JsonDocument(text).find(path)!;
  const node = value.parent!.type === 'property' ? value.parent! : value;
  const previous = node.parent!.children![node.parent!.children!.indexOf(node) - 1] as Node | undefined;
  const comma = commaAfter(text, node) ?? (previous && commaAfter(text, previous));
  const rest = comma !== undefined && comma > node.offset ? splice(text, comma, 1, '') : text;
  // The line break before it may end a line comment, so it goes only if nothing else follows on the line.
  const endsLine = /^[ \t]*[\r\n]/.test(rest.slice(endOf(node)));
  const keepsIndent = !endsLine && startsLine(rest, node.offset);
  const before = keepsIndent ? '' : (endsLine ? /(\r\n?|\n)?[ \t]*$/ : /[ \t]*$/).exec(rest.slice(0, node.offset))![0];
  const after = keepsIndent ? /^[ \t]*/.exec(rest.slice(endOf(node)))![0] : '';
  const removed = splice(rest, node.offset - before.length, before.length + node.length + after.length, '');
  return comma !== undefined && comma < node.offset ? splice(removed, comma, 1, '') : removed;
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function lineBefore(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  return line.slice(line.lastIndexOf('\r') + 1);
}

const indentAt = (text: string, offset: number) => /^[ \t]*/.exec(lineBefore(text, offset))![0];
const startsLine = (text: string, offset: number) => !lineBefore(text, offset).trim();
const endOf = (node: Node) => node.offset + node.length;

function splice(text: string, offset: number, length: number, insert: string): string {
  return text.slice(0, offset) + insert + text.slice(offset + length);
}
