import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { SaliencyError } from '../../../common/base/errors';
import type { ElementSource } from '../../../common/pages/elements';
import { filesOf } from '../source/files';
import { findOrigins } from '../source/origins';
import { findStyles } from '../source/styles';
import { findMatches } from './locate';

/** Where the element that a selector means is written, and the rules that style it. Files lie under `roots`. */
export async function sourceOf(page: Page, selector: string, roots: string[]): Promise<ElementSource> {
  const matches = await findMatches(page, selector).catch((cause: unknown) => {
    throw new SaliencyError('input', `${selector} is not a valid selector`, { cause });
  });
  const shown = await Promise.all(matches.map((match) => match.isVisible()));
  const element = matches.find((_, at) => shown[at]) ?? matches.at(0);
  const frame = await element?.ownerFrame();
  if (!element || !frame) throw new SaliencyError('input', `${selector} matches nothing on the page`);

  const files = filesOf(
    page,
    roots.map((root) => resolve(root)),
  );
  const [origin] = await findOrigins(frame, await element.evaluateHandle((element) => [element]), files);
  return { ...origin, styles: await findStyles(element, files) };
}
