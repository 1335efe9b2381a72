import type { Browser, LaunchOptions } from 'playwright-core';
import { SaliencyError } from '../../common/base/errors';
import { DEFAULT_PAGE_SETTINGS } from '../../common/pages/types';
import { firstLine } from './base/faults';
import { killedOnFailure } from './base/spawned';
import { findBrowsers } from './programs';
import { closeOnSignal } from './signals';
import { SWITCHES } from './switches';

interface Launch {
  /** Seconds that a browser may take to answer. */
  timeout?: number;
  headless?: boolean;
}

/** A sound browser can need this many seconds to start on a busy machine, whatever the page's time-out. */
const LEAST_START_S = 5;
/** While there are others to try, a browser gets no more than this. */
const FAIR_START_S = 10;

/** How a browser was started. */
export interface Started {
  path: string;
  hasSandbox: boolean;
}

const started = new WeakMap<Browser, Started>();

/** The path of the Chrome, Edge or Chromium that is tried first. */
export async function findBrowser(named?: string): Promise<string> {
  return (await findBrowsers(named))[0];
}

/** Starts the first browser that answers, in a fresh profile. It talks over a pipe, so it exits when this process does. */
export async function launchBrowser(
  named?: string,
  args: string[] = [],
  { timeout = DEFAULT_PAGE_SETTINGS.timeout, headless = true }: Launch = {},
): Promise<Browser> {
  const programs = await findBrowsers(named);
  const faults: string[] = [];
  for (const executablePath of programs) {
    const seconds = Math.max(
      LEAST_START_S,
      Math.min(timeout, executablePath === programs.at(-1) ? timeout : FAIR_START_S),
    );
    const starting = start({ executablePath, headless, args: [...SWITCHES, ...args], timeout: seconds * 1000 });
    closeOnSignal(starting);
    try {
      return await starting;
    } catch (error) {
      faults.push(`${executablePath} did not start: ${explainStart(error, seconds)}`);
    }
  }
  throw new SaliencyError('setup', faults.join('. '));
}

/** Starts the browser that a capture would use, and tells whether pages run in its sandbox. */
export async function examineBrowser(named?: string): Promise<Started & { version: string }> {
  const browser = await launchBrowser(named, [], { timeout: FAIR_START_S });
  const found = { ...started.get(browser)!, version: browser.version() };
  await browser.close();
  return found;
}

async function start(given: LaunchOptions): Promise<Browser> {
  const { chromium, errors } = await import('playwright-core');
  const options = { ...given, handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  async function launch(hasSandbox: boolean): Promise<Browser> {
    const browser = await killedOnFailure((mark) =>
      chromium.launch({ ...options, args: [...options.args!, mark], chromiumSandbox: hasSandbox }),
    );
    started.set(browser, { path: given.executablePath!, hasSandbox });
    return browser;
  }
  // Chromium's sandbox cannot start as root on Linux, nor in most containers.
  if (process.platform === 'linux' && process.getuid!() === 0) return launch(false);
  return launch(true).catch((error: unknown) => {
    if (error instanceof errors.TimeoutError) throw error;
    return launch(false);
  });
}

function explainStart(error: unknown, seconds: number): string {
  const { name, message } = error as Error;
  if (/remote debugging is disallowed/i.test(message))
    return 'a policy forbids remote debugging, which a capture needs';
  if (/XServer|Missing X server/i.test(message)) return 'there is no display to show its window on';
  if (name !== 'TimeoutError') return firstLine(error);
  return `it gave no answer in ${seconds} s. A company policy may forbid remote debugging (RemoteDebuggingAllowed) or headless mode`;
}
