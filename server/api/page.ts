import type { Hooks, PageAnalysis } from '../../common/attention/analysis';
import { noted, notesOf } from '../../common/base/notes';
import { AUTO } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import type { Capture, PageRequest, StorageState } from '../../common/pages/types';
import type { CaptureExtras } from '../capture/camera';
import type { LivePage } from '../capture/live-page';
import type { Snapshot } from '../capture/snapshot';
import { withRecord } from '../images/record';
import { analyze, warmIfAtHand } from './analyze';
import type { Services } from './services';

export type { CaptureExtras, LivePage };

/** Takes a screenshot of a page, and lists its elements. It runs no model. */
export async function capturePage(services: Services, request: PageRequest, extras?: CaptureExtras): Promise<Snapshot> {
  return (await services.camera(request.browser)).capture(request, { ...extras, mayRead: services.mayRead });
}

/** Loads a page and keeps it open for a task. The time-out holds for the load, and anew for each snapshot. */
export async function withLivePage<T>(
  services: Services,
  request: PageRequest,
  extras: CaptureExtras,
  task: (live: LivePage) => Promise<T>,
): Promise<T> {
  return (await services.camera(request.browser)).withPage(request, { ...extras, mayRead: services.mayRead }, task);
}

/** Shows the page in a browser window, and gives its cookies and storage once the user has closed that window. */
export async function signIn(request: PageRequest, hooks: Hooks = {}): Promise<StorageState> {
  const { signInByHand } = await import('../capture/sign-in');
  return signInByHand(request, hooks.signal);
}

/** Captures a page, and gives each element its share of attention. */
export async function analyzePage(
  services: Services,
  request: PageRequest,
  options?: Partial<Options>,
  hooks: Hooks = {},
): Promise<PageAnalysis> {
  const capturing = capturePage(services, request, { signal: hooks.signal });
  const [capture] = await Promise.all([capturing, warmForPage(services, options, hooks)]);
  return analyzeCapture(services, capture, options, hooks);
}

/** Loads the model while a browser starts. If it cannot, the analysis that follows says why. */
export async function warmForPage(services: Services, options: Partial<Options> = {}, hooks?: Hooks): Promise<void> {
  const model = (options.model ?? 'auto') === 'auto' ? AUTO.screenshot : options.model;
  await warmIfAtHand(services, { ...options, model }, hooks).catch(() => undefined);
}

export async function analyzeCapture(
  services: Services,
  capture: Capture,
  options?: Partial<Options>,
  hooks?: Hooks,
): Promise<PageAnalysis> {
  const { url, title, png, direction } = capture;
  const analysis = await analyze(services, { name: url, bytes: png, record: capture }, options, hooks);
  return {
    ...analysis,
    url,
    title,
    png,
    direction,
    elements: analysis.elements!,
    ...noted([capture, analysis].flatMap(notesOf)),
  };
}

/** The screenshot with its record inside, to be saved as a baseline. */
export function recordedScreenshot(page: PageAnalysis): Promise<Uint8Array> {
  return withRecord({ ...page, screenHeight: page.screens[0].height });
}
