import type { Locator } from 'playwright-core';
import type { Hooks } from '../../../common/attention/analysis';
import type { Box } from '../../../common/geometry/types';
import type { PageRequest } from '../../../common/pages/types';
import { findAction, type FoundAction } from '../../capture/actions/find';
import type { Shape } from '../../capture/actions/shapes';
import type { Choice } from '../../capture/actions/main-action';
import type { Snapshot } from '../../capture/snapshot';
import { withLivePage } from '../page';
import type { Services } from '../services';

/** What one visit to a page gives. It involves no model. */
export interface Observation {
  /** Its only target is the main action. */
  snapshot: Snapshot;
  shapes: Shape[];
  action?: Pick<FoundAction, 'control' | 'named'>;
  /** The screenful with the main action in its middle, if that lies below the fold. */
  scrolled?: { image: Uint8Array; box: Box };
}

/** `name` is the user's for the main action, and `wider` is the one that a wider viewport had. */
export function observe(
  services: Services,
  request: PageRequest,
  { name, wider }: { name?: string; wider?: Choice },
  { signal }: Hooks,
): Promise<Observation> {
  return withLivePage(services, request, { signal }, async (live) => {
    const { action, shapes } = await live.run('its main action', (page) => findAction(page, name, wider));
    const snapshot = await live.snapshot(action ? [action.selector] : []);
    const [target] = snapshot.targets;
    if (!action || 'fault' in target) return { snapshot, shapes };
    const observation = { snapshot, shapes, action: { control: action.control, named: action.named } };
    if (target.box.y + target.box.height / 2 < snapshot.screenHeight) return observation;

    return { ...observation, scrolled: await live.run('its main action', () => scrollTo(action.locator)) };
  });
}

async function scrollTo(locator: Locator): Promise<Observation['scrolled']> {
  const box = await locator.evaluate((element) => {
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = element.getBoundingClientRect();
    const { scale, offsetLeft, offsetTop } = visualViewport!;
    return { x: (x - offsetLeft) * scale, y: (y - offsetTop) * scale, width: width * scale, height: height * scale };
  });
  return { image: await locator.page().screenshot({ type: 'jpeg', scale: 'css', animations: 'disabled' }), box };
}
