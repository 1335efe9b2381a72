import { dirname, relative } from 'pathe';
import type { Region } from '../attention/regions';
import { insertChild, removeChild, replaceValue } from './edits';
import { configOrThrow, parseRegions } from './parse';
import { normalizePath, regionsKey, regionsOf } from './rules';
import { CONFIG_NAME, CONFIG_VERSION } from './schema';

/** An image's regions in the text of a configuration. Text that does not parse gets an error, never an edit. */

const FIELDS = ['name', 'x', 'y', 'width', 'height'] as const;

/** How a configuration names an image. */
export function imageKey(configPath: string, imagePath: string): string {
  return normalizePath(relative(dirname(configPath), imagePath));
}

export function readRegions(text: string, image: string, file = CONFIG_NAME): Region[] {
  return regionsOf(configOrThrow(parseRegions(text), file), image);
}

/** The text with these as the image's regions, in whole pixels. Pass empty text to start a new file. */
export function writeRegions(text: string, image: string, regions: readonly Region[], file = CONFIG_NAME): string {
  const parsed = parseRegions(text);
  const config = configOrThrow(parsed, file);
  const known = regionsKey(config, image);
  if (!regions.length) return known === undefined ? text : removeChild(text, ['regions', known]);

  if (!parsed.document.root) text += `${text.trim() ? '\n' : ''}{\n  "version": ${CONFIG_VERSION}\n}\n`;
  if (!parsed.document.find(['regions'])) text = insertChild(text, [], '"regions": {}');
  const key = known ?? normalizePath(image);
  if (known === undefined) text = insertChild(text, ['regions'], `${JSON.stringify(key)}: []`);
  text = editList(text, ['regions', key], regionsOf(config, image), regions);
  // Refuses regions that could not be read back, such as two of one name.
  configOrThrow(parseRegions(text), file);
  return text;
}

/** Changes only the fields that differ, which keeps what the user wrote in and around each region. */
function editList(text: string, path: string[], saved: readonly Region[], wanted: readonly Region[]): string {
  const left = [...saved];
  const isIn = (list: readonly Region[], { name }: Region) => list.some((region) => region.name === name);
  wanted.forEach((region, index) => {
    while (isIn(left, region) && left[0].name !== region.name) {
      text = removeChild(text, [...path, index]);
      left.shift();
    }
    const keptOrRenamed = left.length > 0 && (left[0].name === region.name || !isIn(wanted, left[0]));
    if (keptOrRenamed) {
      const old = left.shift()!;
      for (const field of FIELDS.filter((field) => old[field] !== region[field])) {
        text = replaceValue(text, [...path, index, field], jsonOf(region, field));
      }
    } else {
      const fields = FIELDS.map((field) => `"${field}": ${jsonOf(region, field)}`);
      text = insertChild(text, path, `{ ${fields.join(', ')} }`, index);
    }
  });
  return left.reduce((rest) => removeChild(rest, [...path, wanted.length]), text);
}

function jsonOf(region: Region, field: (typeof FIELDS)[number]): string {
  if (field === 'name') return JSON.stringify(region.name);
  return String(Math.max(Math.round(region[field]), field === 'x' || field === 'y' ? -Infinity : 1));
}
