import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';
import { messageOf, SaliencyError } from '../../common/base/errors';
import { SWITCHES } from './switches';

/** The path of the Chrome, Edge or Chromium to use: the one named, here or in SALIENCY_BROWSER, or else the first found. */
export async function findBrowser(named?: string): Promise<string> {
  const wanted = named || process.env.SALIENCY_BROWSER;
  if (wanted) {
    const path = [wanted, ...onPath(wanted)].find(isProgram);
    if (!path) throw new SaliencyError('setup', `The browser ${wanted} is not a program that can be run`);
    return path;
  }
  const path = usualPlaces().find(isProgram) ?? (await import('playwright-core')).chromium.executablePath();
  if (isProgram(path)) return path;
  throw new SaliencyError(
    'setup',
    'Capturing a page needs Chrome, Edge or Chromium, and none was found. Install one, or give its path in SALIENCY_BROWSER or the saliency.browser setting',
  );
}

/** Starts a headless browser in a fresh profile. It talks over a pipe, so it exits when this process does. */
export async function launchBrowser(named?: string, args: string[] = []): Promise<Browser> {
  const executablePath = await findBrowser(named);
  const { chromium } = await import('playwright-core');
  // Playwright's handlers for these two signals would keep this process alive.
  const options: LaunchOptions = {
    executablePath,
    args: [...SWITCHES, ...args],
    handleSIGTERM: false,
    handleSIGHUP: false,
  };
  try {
    // Chromium's sandbox cannot start in most containers, nor as root.
    return await chromium.launch({ ...options, chromiumSandbox: true }).catch(() => chromium.launch(options));
  } catch (cause) {
    throw new SaliencyError('setup', `${executablePath} did not start: ${firstLine(cause)}`, { cause });
  }
}

/** Playwright's messages open with the name of the call and end in a log of many lines. */
export function firstLine(error: unknown): string {
  return messageOf(error)
    .split('\n')[0]
    .replace(/\p{Cc}/gu, ' ')
    .replace(/^\w+\.\w+: (Error: )?/, '');
}

function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    return ['Google Chrome', 'Microsoft Edge', 'Chromium'].flatMap((name) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  if (process.platform === 'win32') {
    const roots = ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)'].flatMap((name) => process.env[name] ?? []);
    return [
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
      'Chromium/Application/chrome.exe',
    ].flatMap((program) => roots.map((root) => join(root, program)));
  }
  return ['google-chrome', 'google-chrome-stable', 'microsoft-edge', 'chromium', 'chromium-browser'].flatMap(onPath);
}

function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).flatMap((folder) => (folder ? join(folder, name) : []));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
