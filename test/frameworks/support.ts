import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import type { PageElement, SourceLine } from '../../common/pages/elements';
import type { Capture, PageRequest } from '../../common/pages/types';
import { capturePage, withLivePage } from '../../server/api/page';
import { createServices } from '../../server/api/services';
import { findSource } from '../../server/api/source';
import { sharp } from '../../server/images/sharp';
import { startApp } from '../support/apps';

/** A line as its file's name and its text, such as `Card.jsx <h3>{plan.name}</h3>`. */
export const quote = (at?: SourceLine) =>
  at && `${basename(at.file)} ${readFileSync(at.file, 'utf8').split('\n')[at.line - 1].trim()}`;

/** One dev server and one browser for a test file. */
export function useApp(...parameters: Parameters<typeof startApp>) {
  const services = createServices(DEFAULT_SETTINGS);
  let app: Awaited<ReturnType<typeof startApp>>;
  beforeAll(async () => void (app = await startApp(...parameters)));
  afterAll(() => Promise.all([services.dispose(), app?.stop()]));
  // A dev server compiles a page when it is first asked for.
  const request = (path = ''): PageRequest => ({
    page: app.url + path,
    roots: [app.folder],
    viewport: '1280x1000',
    timeout: 90,
  });

  return {
    capture: (path?: string, selectors?: string[]) => capturePage(services, request(path), { selectors }),
    sourceOf: (selector: string, path?: string) => findSource(services, { request: request(path), selector }),
    /** Captures the page once a development overlay has put the element `inside` into it. */
    captureWith: (inside: string) =>
      withLivePage(services, request(), {}, async (live) => {
        await live.page.locator(inside).first().waitFor({ state: 'attached' });
        return live.snapshot([]);
      }),
    /** Adds text to a file until the test ends. */
    append(path: string, text: string) {
      const [file, whole] = [join(app.folder, path), readFileSync(join(app.folder, path), 'utf8')];
      writeFileSync(file, whole + text);
      onTestFinished(() => writeFileSync(file, whole));
    },
  };
}

/** An element's text, a pattern for its quoted line, and one for the line that uses its component. */
export type Row = [text: string, source: string, usedAt?: string];

/** Each app renders this page, from the file `page` and the components `Button` and `Card`. */
export function kitchenPage(page: string): Row[] {
  const card = (name: string): Row[] => [
    [`${name} dish`, '^Card.* <img', `^${page} <Card`],
    [name, '^Card.* <h3', `^${page} <Card`],
  ];
  return [
    ['Logo', `^${page} .*"Logo"`],
    ['Menu', `^${page} .*<(a|Link) .*link.href`],
    ['Hours', `^${page} .*<(a|Link) .*link.href`],
    ['Eat by the water', `^${page} <h1`],
    ['Fish from our own boats', `^${page} <p>$`],
    ['Open all year', `^${page} <p>.*note`],
    ['No deposit', `^${page} <p>.*terms`],
    ['Book a table', '^Button.*<button', `^${page} <Button>.*book`],
    ['Take a tour', '^Button.*<button', `^${page} <Button>.*tour`],
    ...card('Lunch'),
    ['12 euros', `^${page} <p>.*price`],
    ...card('Dinner'),
    ['Popular', '^Card.*<div.*popular', `^${page} <Card`],
    ['30 euros', `^${page} <p>.*price`],
    ['Your email', `^${page} <input`],
  ];
}

/** The list holds these elements and no others, each with its lines. */
export function expectLines(elements: PageElement[], rows: Row[]) {
  expect(
    elements.map(({ text, source, usedAt }) => ({ text, source: quote(source), usedAt: quote(usedAt) })),
  ).toMatchObject(
    rows.map(([text, source, usedAt]) => ({
      text,
      source: expect.stringMatching(source),
      ...(usedAt && { usedAt: expect.stringMatching(usedAt) }),
    })),
  );
}

/** The apps end above the last 100 pixels, where the overlays stand. */
export async function expectBlankFoot({ png, width, height }: Capture) {
  const foot = await sharp(png)
    .extract({ left: 0, top: height - 100, width, height: 100 })
    .raw()
    .toBuffer();
  expect(new Set(foot)).toEqual(new Set([255]));
}

export async function expectButtonRules(app: ReturnType<typeof useApp>, scoped: string) {
  const { source, usedAt, styles } = await app.sourceOf('role=button[name="Take a tour"]');
  expect([quote(source), quote(usedAt)]).toEqual([expect.stringContaining('<button'), expect.stringContaining('tour')]);
  expect(styles.map(quote)).toEqual(['style.css .hero .action {', `${scoped} .round {`, 'style.css button {']);
}
