import { constants } from 'node:os';
import type { Browser } from 'playwright-core';
import { ignore, within } from './base/waiting';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const CLOSING_MS = 3000;

const browsers = new Set<Promise<Browser>>();

/** A signal ends Node without the exit handlers that remove a profile. So signals are heard while a browser runs. */
export function closeOnSignal(starting: Promise<Browser>): void {
  if (!browsers.size) for (const signal of SIGNALS) process.prependListener(signal, onSignal);
  browsers.add(starting);
  const forget = () => {
    browsers.delete(starting);
    if (!browsers.size) for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  starting.then((browser) => browser.on('disconnected', forget), forget);
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that hears the signal itself decides when to exit. Playwright's exit handler then removes the profile.
  if (process.listenerCount(signal) > 1) return;
  const closing = [...browsers].map((starting) => starting.then((browser) => browser.close()).catch(ignore));
  void within(CLOSING_MS, Promise.all(closing)).then(() => process.exit(128 + constants.signals[signal]));
}
