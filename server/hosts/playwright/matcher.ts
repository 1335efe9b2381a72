import { setTimeout as sleep } from 'node:timers/promises';
import { test, type ExpectMatcherState, type Locator, type MatcherReturnType } from '@playwright/test';
import * as z from 'zod/mini';
import { SaliencyError } from '../../../common/base/errors';
import { validate } from '../../../common/base/validate';
import { judge } from '../../../common/checks/limits';
import { limitsShape } from '../../../common/config/schema';
import { DEFAULT_SETTINGS, DEVICES, type EngineSettings, type Options } from '../../../common/models/options';
import { optionsSchema } from '../../../common/models/schemas';
import { measureLocator, outlinedOverlay, wasCutByNavigation } from '../../api/checks/locator';
import { createServices, Services } from '../../api/services';

export interface AttentionOptions extends Partial<Options> {
  /** The least share of attention, from 0 to 1. */
  minShare?: number;
  /** The greatest share of attention, from 0 to 1. */
  maxShare?: number;
  /** The worst rank allowed among the page's elements. 1 is first. */
  maxRank?: number;
  /** The whole page instead of what the viewport shows now. */
  fullPage?: boolean;
  /** The CPU by default, so that a laptop and a build server agree. */
  device?: EngineSettings['device'];
  /** How long to keep trying, in milliseconds. By default the time-out of `expect`. */
  timeout?: number;
}

const schema = z.strictObject({
  ...optionsSchema.shape,
  ...limitsShape,
  fullPage: z._default(z.boolean(), false),
  device: z._default(z.enum(DEVICES), 'cpu'),
  timeout: z.optional(z.number().check(z.gte(0))),
});

const LIMITS = Object.keys(limitsShape) as (keyof typeof limitsShape)[];
const RETRY_MS = 250;

/** They stay warm for the life of the test's worker. */
const warmServices: Partial<Record<EngineSettings['device'], Services>> = {};

/** Like Playwright's own matchers, it tries again until it passes or time is up. */
export async function toDrawAttention(
  this: ExpectMatcherState,
  locator: Locator,
  given: AttentionOptions,
): Promise<MatcherReturnType> {
  const name = 'toDrawAttention';
  if (typeof locator?.page !== 'function') throw new SaliencyError('input', `${name} needs a locator`);
  const options = validate(schema, given ?? {}, name);
  const limits = LIMITS.filter((limit) => options[limit] !== undefined);
  if (!limits.length) throw new SaliencyError('input', `${name} needs one of ${LIMITS.join(', ')}`);

  const { device } = options;
  const weights = process.env.SALIENCY_WEIGHTS;
  const services = (warmServices[device] ??= createServices({ ...DEFAULT_SETTINGS, device, weights }));
  // As in Playwright, a time-out of 0 is none.
  const deadline = performance.now() + ((options.timeout ?? this.timeout) || Infinity);
  for (; ; await sleep(RETRY_MS)) {
    const seen = await measureLocator(services, locator, options).catch((error: unknown) => {
      if (!wasCutByNavigation(error) || performance.now() >= deadline) throw error;
    });
    if (!seen) continue;
    const { analysis, reading } = seen;
    const verdicts = 'fault' in reading ? [] : limits.map((limit) => judge(limit, options[limit]!, reading));
    // A locator that matches nothing fails with `.not` too.
    const pass = 'fault' in reading ? this.isNot : verdicts.every(({ status }) => status === 'passed');
    if (pass === this.isNot) {
      if (performance.now() < deadline) continue;
      const body = await outlinedOverlay(analysis, 'box' in reading ? reading.box : undefined);
      await test.info().attach('attention-overlay', { body, contentType: 'image/png' });
    }
    const findings = 'fault' in reading ? [reading.fault] : verdicts.map(({ message }) => message);
    const lines = [
      this.utils.matcherHint(name, 'locator', 'limits', { isNot: this.isNot }),
      '',
      ...findings.map((finding) => `${String(locator)} ${finding}`),
      ...analysis.notes,
    ];
    return { name, pass, message: () => lines.join('\n') };
  }
}
