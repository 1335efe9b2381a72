import type { RankedElement } from '../../../common/attention/elements';
import { SaliencyError } from '../../../common/base/errors';
import { intersect } from '../../../common/geometry/boxes';
import type { LivePage } from '../page';
import { shows, type Reading } from './reading';
import { isFilled } from './recolour';
import { watch, type Watched } from './trials';

/** How many of the strongest buttons and links are looked at for one that is filled. */
const CONTROLS = 2;

/** The element, and then the rivals worth toning down: the strongest filled button, and the strongest of all. */
export async function watchContest(live: LivePage, selector: string, reading: Reading): Promise<Watched[]> {
  const { element, rivals } = reading;
  const threats = rivals.filter(({ share }) => share > element.share / 2);
  const controls = threats.filter(({ kind }) => kind === 'button' || kind === 'link').slice(0, CONTROLS);
  // Words that lie on a picture may need it as it is.
  const isBackdrop = (picture: RankedElement) =>
    picture.kind === 'image' &&
    [element, ...rivals].some((each) => each !== picture && intersect(each.box, picture.box));
  const strongest = threats.find((each) => !isBackdrop(each));
  const candidates = [...new Set([...controls, ...(strongest ? [strongest] : [])])];

  const selectors = [selector, ...candidates.map((each) => each.selector)];
  const snapshot = await live.snapshot(selectors);
  const [own, ...others] = await Promise.all(
    snapshot.targets.map(async (target, at) =>
      shows(target) ? watch(live, snapshot, target, selectors[at]) : undefined,
    ),
  );
  if (!own) throw new SaliencyError('input', `${selector} left the page while it was being measured`);
  if (!own.style.selector) {
    throw new SaliencyError(
      'input',
      `${selector} lies in a shadow root, where no style sheet reaches it. Give it a part attribute`,
    );
  }
  const button = others.slice(0, controls.length).find((each) => each && isFilled(each.style));
  const chosen = [button, strongest && others[candidates.indexOf(strongest)]];
  return [own, ...new Set(chosen.flatMap((each) => (each?.style.selector ? each : [])))];
}
