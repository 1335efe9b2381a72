import { Option, type Command } from 'commander';
import { COLOR_SCHEMES, DEFAULT_PAGE_SETTINGS as DEFAULTS, type PageSettings } from '../../../../common/pages/types';

/** What `addPageFlags` parses. With `page` added, it is a `PageRequest`. */
export type PageFlags = PageSettings & { browser?: string };

const oneViewport = () =>
  new Option('--viewport <size>', 'desktop, tablet, phone, or a size such as 1440x900').default(DEFAULTS.viewport);

const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

/** The flags of every command that captures a page. One that takes several viewports gives its own option for them. */
export function addPageFlags(command: Command, viewport = oneViewport()): Command {
  return command
    .addOption(viewport)
    .addOption(
      new Option('--color-scheme <name>', 'the preferred colour scheme')
        .choices(COLOR_SCHEMES)
        .default(DEFAULTS.colorScheme),
    )
    .option('--full-page', 'capture the whole page instead of its first screenful')
    .option('--storage-state <file>', "a Playwright storage state, with a sign-in's cookies and storage")
    .option('--click <selector>', 'click this first; may be repeated', repeated)
    .option('--hide <selector>', 'take this out of the page; may be repeated', repeated)
    .option('--css <file>', 'a style sheet to add to the page')
    .option('--wait-for <selector>', 'wait until this is visible')
    .option('--timeout <seconds>', 'how long the page may take to load', Number, DEFAULTS.timeout)
    .option('--browser <path>', 'the Chrome, Edge or Chromium to use');
}
