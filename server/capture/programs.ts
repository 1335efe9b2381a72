import { accessSync, constants, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { SaliencyError } from '../../common/base/errors';

/** The paths of the browsers to try in turn: the one named, here or in SALIENCY_BROWSER, or else all that are found. */
export async function findBrowsers(named?: string): Promise<string[]> {
  const wanted = named || process.env.SALIENCY_BROWSER;
  if (wanted) {
    const path = [wanted, ...onPath(wanted)].find(isProgram);
    if (!path) throw new SaliencyError('setup', `The browser ${wanted} is not a program that can be run`);
    return [path];
  }
  const { chromium } = await import('playwright-core');
  const paths = [...usualPlaces(), chromium.executablePath()].filter(isProgram);
  const files = paths.map((path) => realpathSync(path));
  if (paths.length) return paths.filter((_, index) => files.indexOf(files[index]) === index);
  throw new SaliencyError(
    'setup',
    'Capturing a page needs Chrome, Edge or Chromium, and none was found. Install one, or give its path in SALIENCY_BROWSER or the saliency.browser setting',
  );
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
