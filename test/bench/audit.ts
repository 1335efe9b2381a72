import { join } from 'node:path';
import { serveTemplate } from '../support/templates';
import { medianTime, succeed, timed, type Row } from './measure';

/** A spread of light and heavy pages. */
// prettier-ignore
const PAGES = [
  'index', 'sign-in', 'pricing', 'settings', 'users', 'tables', 'faq', 'profile', 'invoice', 'empty',
  'job-listing', 'tasks', 'chat', 'activity', 'sign-up', 'wizard', 'error-404', 'lists', 'search-results', 'uptime',
];

/** `saliency audit` from start to exit, at its two default viewports. One page is the median of five of the twenty. */
export async function benchAudit(folder: string): Promise<Row[]> {
  const site = await serveTemplate('tabler');
  const pages = PAGES.map((name) => `${site.url}${name}.html`);
  const audit = (...pages: string[]) => succeed('audit', ...pages, '--out', join(folder, 'audit'));
  try {
    await audit(pages[0]);
    const one = await medianTime(pages.slice(0, 5), (page) => audit(page));
    const twenty = await timed(() => audit(...pages));
    return [
      { name: 'An audit of one page', value: one / 1000, unit: 's' },
      { name: 'An audit of 20 pages', value: twenty / 1000, unit: 's' },
      { name: '20 pages against one', value: twenty / one, unit: '×' },
    ];
  } finally {
    site.close();
  }
}
