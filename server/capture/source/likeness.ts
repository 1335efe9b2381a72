import type { Rendered } from './in-page/outline';
import { plainName, type Tag } from './tags';

/** How well a tag explains a rendered node of the same name. It is 0 where nothing speaks for or against. */
export function likeness(node: Rendered, children: Rendered[], tag: Tag): number {
  const names = new Set(children.slice(0, 50).map(({ name }) => plainName(name)));
  const [child] = tag.children;
  const structure = child && !child.isOptional && !child.loop ? (names.has(child.name) ? 0.5 : -0.5) : 0;
  const branch = tag.branch === undefined ? 0 : tag.branch === node.key ? 2 : -2;
  return ofAttributes(node, tag) + ofText(node, tag) + structure + branch;
}

function ofAttributes({ attributes }: Rendered, tag: Tag): number {
  let score = 0;
  for (const [name, value] of Object.entries(tag.attributes)) {
    const bound = /^(?:v-bind)?:(.+)/.exec(name)?.[1];
    if (bound) score += bound in attributes ? 0.5 : 0;
    else if (name === 'class') {
      const classes = attributes.class?.split(/\s+/) ?? [];
      for (const each of value.match(/\S+/g) ?? []) score += classes.includes(each) ? 1 : -1;
    } else if (name in attributes && name !== 'style') {
      // A bundler rewrites addresses, so one that differs says little.
      const doubt = name === 'src' || name === 'srcset' ? 0 : 2;
      score += (attributes[name] === value.slice(0, 300) ? 2 : -doubt) * (name === 'id' ? 2 : 1);
    } else if (/^(id|href|src|alt|type|name)$/.test(name)) score -= 2;
  }
  const isUnexplained = (name: string) =>
    attributes[name] && !(name in tag.attributes) && !(`:${name}` in tag.attributes);
  return score - ['id', 'class'].filter(isUnexplained).length / 2;
}

function ofText(node: Rendered, tag: Tag): number {
  const lead = tag.lead && tag.lead === node.lead ? 3 : 0;
  const fixed = tag.text
    .slice(0, 1000)
    .split(/\{\{.*?\}\}/)
    .filter(Boolean);
  if (fixed.length) return lead + (fixed.every((words) => node.text.includes(words)) ? 3 : -1.5);
  const hasText = Boolean(tag.text || tag.attributes['v-text'] || tag.attributes['v-html']);
  return lead + (hasText === Boolean(node.text) ? 0 : -0.5);
}
