import { messageOf, SaliencyError } from '../../common/base/errors';
import type { Options } from '../../common/models/options';
import type { ViewFailure } from '../../common/protocol/view';
import { ServerDown } from './servers';
import { browserSetting, defaultOptions, engineSettings } from './settings';

/** What to tell the user. A failure that comes from a setting names it. */
export async function failureOf(error: unknown, options: Options = defaultOptions()): Promise<ViewFailure> {
  const message = messageOf(error);
  if (!(error instanceof SaliencyError)) return { state: 'failed', message };
  const failure = { state: 'failed', message, kind: error.kind } as const;
  if (error instanceof ServerDown) return { ...failure, retrying: true };

  const given = { ...engineSettings(), ...browserSetting(), ...options };
  const fault =
    error.option && error.option in given ? { key: error.option, message } : await firstInvalidSetting(given);
  if (!fault) return failure;
  const setting = `saliency.${fault.key}`;
  return { ...failure, setting, message: `The setting ${setting}: ${fault.message}` };
}

/** The daemon refuses every request while there is one. */
async function firstInvalidSetting(given: object): Promise<{ key: string; message: string } | undefined> {
  const { optionsSchema, settingsSchema } = await import('../../common/models/schemas');
  const { IN_ENGLISH } = await import('../../common/base/validate');
  const issues = [settingsSchema, optionsSchema].flatMap(
    (schema) => schema.safeParse(given, IN_ENGLISH).error?.issues ?? [],
  );
  return issues.map(({ path, message }) => ({ key: String(path[0]), message })).at(0);
}
