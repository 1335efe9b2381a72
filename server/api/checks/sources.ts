import { dirname } from 'pathe';
import type { ImageFile } from '../../../common/attention/analysis';
import type { Case } from '../../../common/config/cases';
import { idOf, isAddress, resolveIn, viewportName } from '../../../common/config/owners';
import type { StoredRegion } from '../../../common/config/schema';
import { urlOf } from '../../../common/pages/addresses';
import { pageRequestSchema } from '../../../common/pages/settings';
import type { PageRequest } from '../../../common/pages/types';
import type { CheckParams } from '../../../common/protocol/daemon-pages';
import type { Snapshot } from '../../capture/snapshot';
import { readImage } from '../../images/picture';
import { capturePage } from '../page';
import type { Services } from '../services';
import { aimOfRival, type Analyzed } from './readings';

/** What the checks of one image or page are given. `path` is absolute. */
export type Context = Pick<CheckParams, 'path' | 'browser' | 'signIns'> & { services: Services; signal?: AbortSignal };

/** An image as it was read, or a page as it was captured. */
export type Loaded = { source: ImageFile; snapshot?: Snapshot } & Pick<Analyzed, 'targets'>;

/** Equal for the cases that one reading or capture serves. It may hold a secret, so it is never shown. */
export function sourceKey(item: Case, context: Context): string {
  if (!item.check.page) return idOf(item.owner);
  const { at, viewport } = item.owner;
  return JSON.stringify({ ...requestOf(item, context), page: urlOf(at) ?? at, viewport: viewportName(viewport!) });
}

/** Reads the image or captures the page of cases with one key, and finds the targets of them all. */
export async function load(cases: Case[], regions: StoredRegion[], context: Context): Promise<Loaded> {
  const [first] = cases;
  if (!first.check.page) return { source: await readImage(first.owner.at) };
  const aims = cases
    .flatMap(({ check }) => check.expect)
    .flatMap((expectation) => [
      expectation,
      expectation.outranks ? aimOfRival(expectation.outranks, regions, true) : {},
    ]);
  const selectors = [...new Set(aims.flatMap(({ selector }) => selector ?? []))];
  const { services, signal, path } = context;
  const snapshot = await capturePage(services, requestOf(first, context), { selectors, folder: dirname(path), signal });
  return {
    source: { name: snapshot.url, bytes: snapshot.png, record: snapshot },
    snapshot,
    targets: new Map(selectors.map((selector, index) => [selector, snapshot.targets[index]])),
  };
}

function requestOf({ check, owner }: Case, { path, browser, signIns }: Context): PageRequest {
  const page = isAddress(check.page!) ? check.page! : check.page!.replaceAll('\\', '/');
  return {
    ...pageRequestSchema.parse({ ...check, page, viewport: owner.viewport, browser }),
    // No result names a line of source, so none is looked for.
    roots: [],
    css: check.css && resolveIn(path, check.css),
    storageState: check.storageState ? resolveIn(path, check.storageState) : signIns?.[urlOf(page)?.origin ?? ''],
  };
}
