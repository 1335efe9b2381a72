import type { Node } from 'jsonc-parser';
import type { JsonDocument } from './document';
import { applyEdits, insertChild, inserting, removeChild, replacing, type Edit } from './edits';
import { idOf, keyOfOwner, ownerOfKey, type Owner } from './owners';
import { configOrThrow, parseRegions } from './parse';
import { CONFIG_VERSION, type StoredRegion } from './schema';

const FIELDS = ['name', 'x', 'y', 'width', 'height', 'imageSize'] as const;

/**
 * The regions in the text of a configuration. An edit gives a new file in which only the values concerned differ.
 * Text that does not parse gets an error, so it is never edited, and no edit can give such text.
 */
export class RegionFile {
  readonly document: JsonDocument;
  private readonly lists: Record<string, StoredRegion[]>;
  private readonly keys: Map<string, string>;

  /** `path` is absolute, and `name` is for messages. Empty text starts a new file. */
  constructor(
    readonly path: string,
    readonly text: string,
    private readonly name = path,
  ) {
    const parsed = parseRegions(text);
    this.document = parsed.document;
    this.lists = configOrThrow(parsed, name).regions;
    this.keys = new Map(Object.keys(this.lists).map((key) => [idOf(ownerOfKey(path, key)), key]));
  }

  regionsOf(owner: Owner): StoredRegion[] {
    const key = this.keys.get(idOf(owner));
    return key === undefined ? [] : this.lists[key];
  }

  /** The list of an owner's regions, or one of them. */
  nodeOf(owner: Owner, name?: string): Node | undefined {
    const key = this.keys.get(idOf(owner));
    const list = key === undefined ? undefined : this.document.find(['regions', key]);
    return name === undefined ? list : list?.children![this.indexOf(owner, name)];
  }

  withText(text: string): RegionFile {
    return text === this.text ? this : new RegionFile(this.path, text, this.name);
  }

  edit(edits: Edit[]): RegionFile {
    return this.withText(applyEdits(this.text, edits));
  }

  /** Changes the regions of these names that it has, and adds the others at the end. */
  set(owner: Owner, regions: readonly StoredRegion[]): RegionFile {
    const nodes = this.nodeOf(owner)?.children ?? [];
    const saved = new Map(this.regionsOf(owner).map((old, index) => [old.name, { old, node: nodes[index] }]));
    const edits = regions.flatMap((region) => {
      const known = saved.get(region.name);
      return known ? this.editsOf(known.node, known.old, region) : [];
    });
    return this.edit(edits).insert(owner, regions.filter(({ name }) => !saved.has(name)).map(sourceOf));
  }

  /** Adds regions as they are written. */
  insert(owner: Owner, sources: readonly string[], index?: number): RegionFile {
    if (!sources.length) return this;
    const file = this.nodeOf(owner) ? this : this.insertList(owner, '[]');
    return file.edit([inserting(file.text, file.nodeOf(owner)!, sources, index)]);
  }

  insertList(owner: Owner, source: string): RegionFile {
    let { text } = this;
    if (!this.document.root) text += `${text.trim() ? '\n' : ''}{\n  "version": ${CONFIG_VERSION}\n}\n`;
    if (!this.document.find(['regions'])) text = insertChild(text, [], '"regions": {}');
    return this.withText(insertChild(text, ['regions'], `${JSON.stringify(keyOfOwner(this.path, owner))}: ${source}`));
  }

  /** The list goes with its last region, unless it holds a comment. */
  remove(owner: Owner, name: string): RegionFile {
    const index = this.indexOf(owner, name);
    if (index < 0) return this;
    const file = this.withText(removeChild(this.text, ['regions', this.keys.get(idOf(owner))!, index]));
    return /^\[\s*\]$/.test(file.document.sourceOf(file.nodeOf(owner)!)) ? file.removeList(owner) : file;
  }

  removeList(owner: Owner): RegionFile {
    return this.withText(removeChild(this.text, ['regions', this.keys.get(idOf(owner))!]));
  }

  private indexOf(owner: Owner, name: string): number {
    return this.regionsOf(owner).findIndex((region) => region.name === name);
  }

  private editsOf(node: Node, old: StoredRegion, region: StoredRegion): Edit[] {
    return FIELDS.flatMap((field) => {
      const value = region[field];
      if (value === old[field] || (typeof value !== 'string' && typeof value !== 'number')) return [];
      const property = node.children!.find(({ children }) => children![0].value === field);
      return property ? replacing(property.children![1], value) : inserting(this.text, node, [pairOf(region, field)]);
    });
  }
}

function sourceOf(region: StoredRegion): string {
  const fields = FIELDS.filter((field) => region[field] !== undefined);
  return `{ ${fields.map((field) => pairOf(region, field)).join(', ')} }`;
}

const pairOf = (region: StoredRegion, field: keyof StoredRegion) => `"${field}": ${JSON.stringify(region[field])}`;
