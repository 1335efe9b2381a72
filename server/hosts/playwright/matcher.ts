import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { test, type ExpectMatcherState, type Locator, type MatcherReturnType } from '@playwright/test';
import * as z from 'zod/mini';
import { SaliencyError } from '../../../common/base/errors';
import { validate } from '../../../common/base/validate';
import { judge, judgeOutranks } from '../../../common/checks/limits';
import type { Verdict } from '../../../common/checks/results';
import { limitsShape } from '../../../common/config/schema';
import { DEFAULT_SETTINGS, DEVICES, type EngineSettings, type Options } from '../../../common/models/options';
import { optionsSchema } from '../../../common/models/schemas';
import { measureLocator, outlinedOverlay, wasCutByNavigation, type Measured } from '../../api/checks/locator';
import { createServices, Services } from '../../api/services';

export interface AttentionOptions extends Partial<Options> {
  /** The least part of viewers who look at it, from 0 to 1. */
  minSeen?: number;
  /** The least share of attention, from 0 to 1. */
  minShare?: number;
  /** The greatest share of attention, from 0 to 1. */
  maxShare?: number;
  /** The least share for its area. 1 is what it would get if attention were spread evenly. */
  minDensity?: number;
  /** Another element, which must draw less attention. */
  outranks?: string | Locator;
  /** The worst rank allowed among the page's elements. 1 is first. */
  maxRank?: number;
  /** The whole page instead of what the viewport shows now. */
  fullPage?: boolean;
  /** The CPU by default, so that a laptop and a build server agree. */
  device?: EngineSettings['device'];
  /** How long to keep trying, in milliseconds. By default the time-out of `expect`. */
  timeout?: number;
}

const isLocator = (value: unknown) => typeof (value as Locator | undefined)?.page === 'function';

const schema = z.strictObject({
  ...optionsSchema.shape,
  ...limitsShape,
  outranks: z.optional(z.union([z.string().check(z.minLength(1)), z.custom<Locator>(isLocator)], 'expected a selector or a locator')),
  fullPage: z._default(z.boolean(), false),
  device: z._default(z.enum(DEVICES), 'cpu'),
  timeout: z.optional(z.number().check(z.gte(0))),
});

const LIMITS = Object.keys(limitsShape) as (keyof typeof limitsShape)[];
const RETRY_MS = 250;
const OVERLAY = 'attention-overlay';

/** They stay warm for the life of the test's worker. */
const warmServices: Partial<Record<EngineSettings['device'], Services>> = {};

/** Like Playwright's own matchers, it tries again until it passes or time is up. */
export async function toDrawAttention(
  this: ExpectMatcherState,
  locator: Locator,
  given: AttentionOptions,
): Promise<MatcherReturnType> {
  const name = 'toDrawAttention';
  if (!isLocator(locator)) throw new SaliencyError('input', `${name} needs a locator`);
  const options = validate(schema, given ?? {}, name);
  if ([...LIMITS, 'outranks' as const].every((limit) => options[limit] === undefined)) {
    throw new SaliencyError('input', `${name} needs one of ${LIMITS.join(', ')}, outranks`);
  }

  const { device } = options;
  const weights = process.env.SALIENCY_WEIGHTS;
  const services = (warmServices[device] ??= createServices({ ...DEFAULT_SETTINGS, device, weights }));
  // As in Playwright, a time-out of 0 is none.
  const deadline = performance.now() + ((options.timeout ?? this.timeout) || Infinity);
  for (; ; await sleep(RETRY_MS)) {
    const measured = await measureLocator(services, locator, options).catch((error: unknown) => {
      if (!wasCutByNavigation(error) || performance.now() >= deadline) throw error;
    });
    if (!measured) continue;
    const verdicts = verdictsOf(measured, options);
    // What could not be measured, such as a locator that matches nothing, fails with `.not` too.
    const statuses = verdicts.map(({ status }) => status);
    const pass = statuses.includes('error') ? this.isNot : !statuses.includes('failed');
    const fails = pass === this.isNot;
    if (fails && performance.now() < deadline) continue;
    const lines = [
      this.utils.matcherHint(name, 'locator', 'limits', { isNot: this.isNot }),
      '',
      ...verdicts.map(({ message }) => `${String(locator)} ${message}`),
      ...measured.analysis.notes,
      ...(fails ? [`The overlay is ${await leaveOverlay(measured)}`] : []),
    ];
    return { name, pass, message: () => lines.join('\n') };
  }
}

function verdictsOf({ reading, rival }: Measured, options: z.infer<typeof schema>): Verdict[] {
  if ('fault' in reading) return [{ status: 'error', message: reading.fault }];
  return [
    ...LIMITS.flatMap((limit) => (options[limit] === undefined ? [] : judge(limit, options[limit], reading))),
    ...(rival ? [judgeOutranks(String(options.outranks), rival, reading)] : []),
  ];
}

/** Writes it to the test's output folder, attaches it, and answers with its path. */
async function leaveOverlay({ analysis, reading }: Measured): Promise<string> {
  const info = test.info();
  // Soft assertions may fail several times in one test.
  const earlier = info.attachments.filter(({ name }) => name === OVERLAY).length;
  const path = info.outputPath(`${OVERLAY}${earlier ? `-${earlier + 1}` : ''}.png`);
  await writeFile(path, await outlinedOverlay(analysis, 'box' in reading ? reading.box : undefined));
  info.attachments.push({ name: OVERLAY, path, contentType: 'image/png' });
  return path;
}
