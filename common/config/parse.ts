import { getNodeValue, type JSONPath } from 'jsonc-parser';
import type * as z from 'zod/mini';
import { SaliencyError } from '../base/errors';
import { IN_ENGLISH } from '../base/validate';
import { formatLocation, JsonDocument } from './document';
import type { Problem } from '../base/problems';
import { checkFaults, regionFaults, strayFaults, type Fault } from './rules';
import { CONFIG_VERSION, configSchema, regionsSchema, type Config } from './schema';

export interface Parsed<T> {
  document: JsonDocument;
  /** Absent where there are problems. */
  config?: T;
  problems: Problem[];
}

export function parseConfig(text: string): Parsed<Config> {
  return parse(text, configSchema, (config, document) => [
    ...regionFaults(config),
    ...strayFaults(document),
    ...checkFaults(config, document),
  ]);
}

/** Reads the regions alone, so that a half-written check does not hide them. */
export function parseRegions(text: string): Parsed<Pick<Config, 'regions'>> {
  return parse(text, regionsSchema, regionFaults);
}

/** The configuration, or an error that names the file, line and cause of each problem. */
export function configOrThrow<T>({ config, problems }: Parsed<T>, file: string): T {
  if (config) return config;
  throw new ConfigError(problems, file);
}

export class ConfigError extends SaliencyError {
  constructor(
    problems: Problem[],
    readonly file: string,
  ) {
    super('input', problems.map(({ range, message }) => `${formatLocation(file, range)}: ${message}`).join('; '));
  }
}

function parse<T>(
  text: string,
  schema: z.ZodMiniType<T>,
  rules: (config: T, document: JsonDocument) => Fault[],
): Parsed<T> {
  const document = new JsonDocument(text);
  const refuse = (faults: Fault[]) => ({
    document,
    problems: faults.map(({ path, message }) => ({ message, range: document.locate(path) })),
  });
  if (document.problems.length) return { document, problems: document.problems };

  const version: unknown = document.find(['version'])?.value;
  if (typeof version === 'number' && version > CONFIG_VERSION) {
    const message = `format version ${version} needs a newer Saliency Lens; this one reads version ${CONFIG_VERSION}`;
    return refuse([{ path: ['version'], message }]);
  }
  const result = schema.safeParse(document.root ? getNodeValue(document.root) : {}, IN_ENGLISH);
  if (!result.success) return refuse(result.error.issues.flatMap(faultsOf));
  const faults = rules(result.data, document);
  return faults.length ? refuse(faults) : { document, config: result.data, problems: [] };
}

function faultsOf(issue: z.core.$ZodIssue): Fault[] {
  const path = issue.path as JSONPath;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ path: [...path, key], message: `unknown key "${key}"` }));
  }
  const key = path.findLast((part) => typeof part === 'string');
  return [{ path, message: key ? `${key}: ${issue.message}` : issue.message }];
}
