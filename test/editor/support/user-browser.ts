import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { findBrowser } from '../../../server/capture/browser';
import { see, type Editor } from './editor';

/** Gives the extension a browser whose windows need no display, and can be worked by a test in the user's place. */
export async function browserOfUser(editor: Editor) {
  const [program, profile] = [join(editor.home, 'browser'), join(editor.home, 'profile')];
  const browser = `'${await findBrowser()}'`;
  writeFileSync(
    program,
    `#!/bin/sh
    case "$*" in *--headless*) exec ${browser} "$@";; esac
    exec ${browser} "$@" --headless --remote-debugging-port=0 --user-data-dir='${profile}'`,
  );
  chmodSync(program, 0o755);
  editor.configure({ 'saliency.browser': program });
  onTestFinished(() => editor.configure({}));

  return {
    /** Waits for the window that the extension opens. */
    async window(): Promise<Page> {
      const portFile = join(profile, 'DevToolsActivePort');
      await see.poll(() => existsSync(portFile) && readFileSync(portFile, 'utf8')).toMatch(/^\d+\n/);
      const remote = await chromium.connectOverCDP(`http://127.0.0.1:${parseInt(readFileSync(portFile, 'utf8'))}`);
      const find = () =>
        remote
          .contexts()
          .flatMap((context) => context.pages())
          .find((page) => page.url().startsWith('http'));
      await see.poll(find).toBeDefined();
      return find()!;
    },
  };
}
