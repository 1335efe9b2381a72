import { Parser } from 'htmlparser2';

/** An opening tag in an HTML file or a template. */
export interface Tag {
  name: string;
  line: number;
  attributes: Record<string, string>;
  /** Its own text and the start of all the text in it. Both are without white space, and a template has no lead. */
  text: string;
  lead: string;
  /** The number that it shares with the other tags of a `v-for`. */
  loop?: number;
  /** Whether a template may leave it out. */
  isOptional: boolean;
  /** The key that Vue gives a branch of `v-if`: its place among the branches in its parent. */
  branch?: number;
  /** Whether it uses a component, which may be known by another name in the page. */
  isComponent: boolean;
  parent?: Tag;
  children: Tag[];
}

/** How much of an element's text tells it from its siblings. */
export const LEAD_LENGTH = 60;

/** Tags that group others, and may have no element of their own. */
const TRANSPARENT = { html: /^(html|body|tbody)$/, template: /^(template|slot|Teleport|teleport|Suspense|suspense)$/ };

/** `<my-card>` and `<MyCard>` are one component. */
export const plainName = (name: string) => name.toLowerCase().replaceAll('-', '');

/** All tags in the order of the file. The first stands for the file itself. */
export function parseTags(text: string, dialect: keyof typeof TRANSPARENT): Tag[] {
  const blank = { attributes: {}, text: '', lead: '', isOptional: false, isComponent: false };
  const tags: Tag[] = [{ ...blank, name: '', line: 1, children: [] }];
  const open = [tags[0]];
  const branches = new Map<Tag, number>();
  let [line, lineEnd] = [1, text.indexOf('\n')];

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        for (; lineEnd >= 0 && lineEnd < parser.startIndex; line++) lineEnd = text.indexOf('\n', lineEnd + 1);
        const outer = open.at(-1)!;
        const group = TRANSPARENT[dialect].test(outer.name) ? outer : undefined;
        const parent = group?.parent ?? outer;
        const isBranch = ['v-if', 'v-else-if', 'v-else'].some((key) => key in attributes);
        if (isBranch) branches.set(outer, (branches.get(outer) ?? -1) + 1);
        const tag: Tag = {
          ...blank,
          name: TRANSPARENT[dialect].test(name) ? name : plainName(name),
          line,
          attributes,
          loop: group?.loop ?? ('v-for' in attributes ? parser.startIndex + 1 : undefined),
          isOptional: isBranch || Boolean(group?.isOptional),
          branch: isBranch && !(':key' in attributes || 'key' in attributes) ? branches.get(outer) : undefined,
          isComponent: dialect === 'template' && /[A-Z-]|^component$/.test(name),
          parent,
          children: [],
        };
        open.push(tag);
        // A slot puts text into its parent that the template does not show.
        if (name === 'slot' && dialect === 'template') parent.text += '{{}}';
        if (TRANSPARENT[dialect].test(name)) return;
        parent.children.push(tag);
        tags.push(tag);
      },
      ontext(data) {
        const words = data.replace(/\s+/g, '');
        if (!words) return;
        const tag = open.at(-1)!;
        if (tag.parent && TRANSPARENT[dialect].test(tag.name)) tag.parent.text += '{{}}';
        else tag.text += words;
        if (dialect === 'template') return;
        for (let at = open.length - 1; at >= 0 && open[at].lead.length < LEAD_LENGTH; at--)
          open[at].lead = (open[at].lead + words).slice(0, LEAD_LENGTH);
      },
      onclosetag: () => void open.pop(),
    },
    { lowerCaseTags: dialect === 'html', recognizeSelfClosing: dialect === 'template' },
  );
  parser.end(text);
  return tags;
}
