import type { Hooks } from '../../common/attention/analysis';
import type { ElementSource } from '../../common/pages/elements';
import type { SourceParams } from '../../common/protocol/daemon-source';
import { withLivePage } from './page';
import type { Services } from './services';

/** Loads a page, and finds where one element and its style rules are written. */
export async function findSource(
  services: Services,
  { request, selector }: SourceParams,
  { signal }: Hooks = {},
): Promise<ElementSource> {
  const { sourceOf } = await import('../capture/elements/source-of');
  return withLivePage(services, request, { selectors: [selector], signal }, ({ page }) =>
    sourceOf(page, selector, request.roots ?? ['.']),
  );
}
