import { afterAll, describe, expect, it } from 'vitest';
import type { Finding } from '../../common/advice/audit';
import { FAULTS, HELD_OUT, serveFaults, TUNING } from './faults';
import { useAudit } from './support';

const audit = useAudit();
const site = await serveFaults();
afterAll(site.close);

describe.each([
  ['the rules were tuned on', TUNING, 4],
  ['were held out', HELD_OUT, 2],
])('on templates that %s', (name, cases, usualStride) => {
  // Each fault goes into some of the pages, unless all are asked for.
  const stride = process.env.SALIENCY_ALL_FAULTS ? 1 : usualStride;
  it('finds 9 in 10 planted faults, and at most one finding on an untouched page', { timeout: 600_000 }, async () => {
    const untouched = await audit({ inputs: cases.map((one) => site.addressOf(one)), viewports: ['desktop', 'phone'] });
    expect(untouched.pages.map(({ views }) => views[0].action?.text)).toEqual(cases.map(({ label }) => label));

    const missed: string[] = [];
    let planted = 0;
    for (const [offset, [fault, { rules, viewports }]] of Object.entries(FAULTS).entries()) {
      const chosen = cases.filter((_, index) => (index + offset) % stride === 0);
      const { pages, findings } = await audit({ inputs: chosen.map((one) => site.addressOf(one, fault)), viewports });
      for (const [index, one] of chosen.entries()) {
        const known = untouched.findings.filter(({ page }) => page === site.addressOf(one));
        // What the untouched page has already does not count as found.
        const isNew = ({ rule, viewports, culprits }: Finding) =>
          !known.some(
            (old) =>
              old.rule === rule && old.viewports.includes(viewports.at(-1)!) && old.culprits.length >= culprits.length,
          );
        const own = findings.filter(({ page }) => page === pages[index].name);
        const isFound = own.some((found) => rules.includes(found.rule) && isNew(found));
        // An action that is faint or missing already cannot be made so.
        const wasThere = known.some(
          ({ rule }) =>
            (rule === 'faint-action' && rules.includes(rule)) ||
            (rule === 'missing-action' && viewports.includes('phone')),
        );
        if (!isFound && wasThere) continue;
        if (!isFound) missed.push(`${one.template}/${one.path}: ${fault}`);
        planted++;
      }
    }
    const figures = `${planted - missed.length} of ${planted} faults found; ${untouched.findings.length} findings on ${cases.length} untouched pages`;
    console.log([`Templates that ${name}: ${figures}`, ...missed].join('\n  missed '));
    expect(missed.length).toBeLessThanOrEqual(0.1 * planted);
    expect(untouched.findings.length).toBeLessThanOrEqual(cases.length);
  });
});
