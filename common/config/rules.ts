import type { JSONPath } from 'jsonc-parser';
import { normalize } from 'pathe';
import type { Region } from '../attention/regions';
import { pageSettingsShape } from '../pages/settings';
import type { JsonDocument } from './document';
import { LIMITS, type Check, type Config, type Expectation } from './schema';

/** What the schema cannot say: rules that join several fields. */

export interface Fault {
  path: JSONPath;
  message: string;
}

/** One spelling for a path, whichever system wrote it. */
export function normalizePath(path: string): string {
  return normalize(path).normalize();
}

/** The key under which an image's regions are kept, as the user spelt it. */
export function regionsKey({ regions }: Pick<Config, 'regions'>, image: string): string | undefined {
  return Object.keys(regions).find((key) => normalizePath(key) === normalizePath(image));
}

/** `image` is a path relative to the configuration. */
export function regionsOf(config: Pick<Config, 'regions'>, image: string): Region[] {
  const key = regionsKey(config, image);
  return key === undefined ? [] : config.regions[key];
}

export function regionFaults(config: Pick<Config, 'regions'>): Fault[] {
  return Object.entries(config.regions).flatMap(([image, regions]) => {
    const first = regionsKey(config, image);
    if (first !== image) return { path: ['regions', image], message: `"${image}" and "${first}" are the same image` };
    return regions.flatMap(({ name }, index) =>
      regions.findIndex((region) => region.name === name) < index
        ? { path: ['regions', image, index, 'name'], message: `two regions are named "${name}"` }
        : [],
    );
  });
}

/** The user may keep other content at the top level, but checks under a misspelt key would never run. */
export function strayFaults({ root, text }: JsonDocument): Fault[] {
  return (root?.children ?? []).flatMap(({ children: [key] = [], offset, length }) => {
    const name = key.value as string;
    const isStray = name !== 'checks' && /"expect"\s*:/.test(text.slice(offset, offset + length));
    return isStray
      ? { path: [name], message: `"${name}" holds expectations, but only those under "checks" are run` }
      : [];
  });
}

export function checkFaults(config: Config, document: JsonDocument): Fault[] {
  return config.checks.flatMap((check, index): Fault[] => {
    const path = ['checks', index];
    if (!check.image === !check.page) return [{ path, message: 'a check needs either "image" or "page"' }];
    const misplaced = Object.keys(pageSettingsShape).filter((key) => check.image && document.find([...path, key]));
    return [
      ...misplaced.map((key) => ({ path: [...path, key], message: `"${key}" applies to pages, not images` })),
      ...check.expect.flatMap((expectation, position) => {
        const message = expectationFault(expectation, check, config);
        return message ? { path: [...path, 'expect', position], message } : [];
      }),
    ];
  });
}

function expectationFault(expectation: Expectation, check: Check, config: Config): string | undefined {
  const { selector, region, box, maxDrop, maxRank } = expectation;
  if ([selector, region, box].filter(Boolean).length !== 1 || (check.image ? selector : region)) {
    return check.image
      ? 'an expectation on an image needs either "region" or "box"'
      : 'an expectation on a page needs either "selector" or "box"';
  }
  if (LIMITS.every((limit) => expectation[limit] === undefined))
    return `an expectation needs one of ${LIMITS.join(', ')}`;
  if (maxDrop !== undefined && !check.baseline) return '"maxDrop" needs a "baseline" in its check';
  if (!check.image) return undefined;
  const names = regionsOf(config, check.image).map(({ name }) => name);
  if (region && !names.includes(region)) return `${check.image} has no region named "${region}"`;
  if (maxRank !== undefined && names.every((name) => name === region)) {
    return `"maxRank" could never fail: it ranks among an image's regions, and ${check.image} has no other`;
  }
}
