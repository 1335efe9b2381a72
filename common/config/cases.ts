import { pageName } from '../pages/addresses';
import { resolveIn, viewportName, type Owner } from './owners';
import type { Check, Config } from './schema';

/** A check at one viewport. Each case has one result. */
export interface Case {
  check: Check;
  /** Of the check in the configuration. */
  index: number;
  name: string;
  /** The image, or the page at this viewport. */
  owner: Owner;
  /** The absolute path of this viewport's baseline. */
  baseline?: string;
}

/** In the order of their results. `path` is the configuration's, and absolute. */
export function casesOf({ checks }: Config, path: string): Case[] {
  return checks.flatMap((check, index) =>
    placesOf(check, path).map((place) => ({ check, index, name: nameOf(check, place.owner.viewport), ...place })),
  );
}

/** What a check measures and compares with, at each of its viewports. */
export function placesOf(
  { image, page, viewport, baseline }: Pick<Check, 'image' | 'page' | 'viewport' | 'baseline'>,
  path: string,
): Pick<Case, 'owner' | 'baseline'>[] {
  const file = baseline && resolveIn(path, baseline);
  if (!page) return [{ owner: { at: resolveIn(path, image!) }, baseline: file }];
  const at = resolveIn(path, page);
  if (!Array.isArray(viewport)) return [{ owner: { at, viewport }, baseline: file }];
  return viewport.map((each) => ({
    owner: { at, viewport: each },
    baseline: file?.replace(/(\.page)?(\.\w+)?$/, `-${viewportName(each)}$&`),
  }));
}

function nameOf(check: Check, viewport?: string): string {
  if (check.name) return Array.isArray(check.viewport) ? `${check.name} (${viewport})` : check.name;
  return check.image ?? `${pageName(check.page!)} (${traitsOf(check, viewport)})`;
}

/** How a page is captured, such as `phone, dark`. */
export function traitsOf({ colorScheme, fullPage }: Check, viewport?: string): string {
  return [viewport, colorScheme === 'dark' && 'dark', fullPage && 'full page'].filter(Boolean).join(', ');
}
