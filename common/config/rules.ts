import type { JSONPath } from 'jsonc-parser';
import { pageName } from '../pages/addresses';
import type { JsonDocument } from './document';
import { idOf, isAddress, splitKey, viewportName } from './owners';
import { LIMITS } from './limits';
import { pageShape, PATH_KEYS, type Check, type Config, type Expectation } from './schema';

/** What the schema cannot say: rules that join several fields. */

export interface Fault {
  path: JSONPath;
  message: string;
}

export function regionFaults({ regions }: Pick<Config, 'regions'>): Fault[] {
  const keys = Object.keys(regions);
  return [
    ...repeats(keys.map((key) => idOf(splitKey(key)))).map(([first, again]) => ({
      path: ['regions', keys[again]],
      message: `"${pageName(keys[again])}" and "${pageName(keys[first])}" are the same image or page`,
    })),
    ...keys.flatMap((key) =>
      repeats(regions[key].map(({ name }) => name)).map(([, again]) => ({
        path: ['regions', key, again, 'name'],
        message: `two regions are named "${regions[key][again].name}"`,
      })),
    ),
  ];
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
    const misplaced = Object.keys(pageShape).filter((key) => check.image && document.find([...path, key]));
    const remote = (['image', ...PATH_KEYS] as const).filter((key) => check[key] && isAddress(check[key]));
    return [
      ...remote.map((key) => ({
        path: [...path, key],
        message: `"${key}" must be the path of a file, not an address`,
      })),
      ...misplaced.map((key) => ({ path: [...path, key], message: `"${key}" applies to pages, not images` })),
      ...repeats([check.viewport].flat().map(viewportName)).map(([, again]) => ({
        path: [...path, 'viewport', again],
        message: 'this viewport is in the list twice',
      })),
      ...check.expect.flatMap((expectation, position) => {
        const message = expectationFault(expectation, check);
        return message ? { path: [...path, 'expect', position], message } : [];
      }),
    ];
  });
}

/** Whether a region exists is known only when the check runs, since another configuration may hold it. */
function expectationFault(expectation: Expectation, check: Check): string | undefined {
  const { selector, region, box, maxDrop, outranks } = expectation;
  if ([selector, region, box].filter(Boolean).length !== 1 || (check.image && selector)) {
    return check.image
      ? 'an expectation on an image needs either "region" or "box"'
      : 'an expectation on a page needs one of "selector", "region" and "box"';
  }
  if (LIMITS.every((limit) => expectation[limit] === undefined))
    return `an expectation needs one of ${LIMITS.join(', ')}`;
  if (maxDrop !== undefined && !check.baseline) return '"maxDrop" needs a "baseline" in its check';
  if (outranks && outranks === (selector ?? region)) return '"outranks" must name something else than its target';
}

/** The index of each value that came before, after the index of where it first did. */
function repeats(values: string[]): [first: number, again: number][] {
  const firsts = new Map(values.map((value, index) => [value, index] as const).reverse());
  return values.flatMap((value, index) => (firsts.get(value)! < index ? [[firsts.get(value)!, index]] : []));
}
