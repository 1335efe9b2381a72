import type { Rule } from '../../common/advice/audit';
import { serveTemplate } from '../support/templates';

/** Faults to plant in pages that others built. Each kind comes in several techniques. */

export interface Case {
  template: 'tabler' | 'admin' | 'landing';
  path: string;
  /** The main action, model-labelled. */
  action: string;
  label: string;
}

/** The thresholds were chosen on these. */
export const TUNING: Case[] = [
  { template: 'tabler', path: 'sign-in.html', action: '.form-footer .btn', label: 'Sign in' },
  { template: 'tabler', path: 'sign-in-cover.html', action: '.form-footer .btn', label: 'Sign in' },
  { template: 'tabler', path: 'empty.html', action: '.empty-action .btn', label: 'Add your first client' },
  { template: 'tabler', path: 'error-404.html', action: '.empty-action .btn', label: 'Take me home' },
  { template: 'tabler', path: 'index.html', action: '.page-header .btn-primary', label: 'Create new report' },
  { template: 'tabler', path: 'trial-ended.html', action: '.card .btn-primary', label: 'Upgrade to a paid plan' },
];

/** These had no part in that. */
export const HELD_OUT: Case[] = [
  { template: 'landing', path: 'index.html', action: '.masthead .btn', label: 'Submit' },
  { template: 'admin', path: 'login.html', action: 'form .btn-primary', label: 'Login' },
  { template: 'admin', path: 'register.html', action: 'form .btn-primary', label: 'Register Account' },
  { template: 'admin', path: 'forgot-password.html', action: 'form .btn-primary', label: 'Reset Password' },
  { template: 'admin', path: 'index.html', action: '#content .btn-primary.shadow-sm', label: 'Generate Report' },
];

interface Fault {
  /** Any of these tells the user what is wrong. */
  rules: Rule[];
  viewport: string;
  /** HTML to add at the end of the page. */
  plant: (action: string) => string;
}

const style = (rules: string) => `<style>${rules.replaceAll(';', ' !important;')}</style>`;
const restyle = (rules: Rule[], declarations: string, viewport = 'desktop'): Fault => ({
  rules,
  viewport,
  plant: (action) => style(`${action} { transition: none; ${declarations} }`),
});
const decorate = (html: string): Fault => ({ rules: ['loud-decoration'], viewport: 'desktop', plant: () => html });
const addButtons = (colours: string[]): Fault => ({
  rules: ['competing-buttons'],
  viewport: 'desktop',
  plant: (action) => `<script>
    ${JSON.stringify(colours)}.forEach((colour, index) => {
      const main = document.querySelector('${action}');
      const rival = Object.assign(main.cloneNode(), { id: '', textContent: ['Watch a demo', 'See prices', 'Talk to us'][index] });
      rival.style.cssText = 'margin: 4px; background: ' + colour + '; border-color: ' + colour;
      main.after(rival);
    });
  </script>`,
});

export const FAULTS: Record<string, Fault> = {
  'half transparent': restyle(['faint-action'], 'opacity: 0.35;'),
  'pale grey': restyle(['faint-action'], 'background: #eceef1; border-color: #eceef1; color: #9aa0a8;'),
  'without a fill': restyle(['faint-action', 'unseen-action'], 'background: none; border: 0; box-shadow: none; color: #8a8f98;'),
  'scaled down': restyle(['small-action'], 'transform: scale(0.55);'),
  'in small type': restyle(['small-action'], 'font-size: 10px; padding: 2px 6px; min-height: 0; width: auto;'),
  'a loud sticker': decorate(
    '<div style="position: fixed; z-index: 9999; left: 70px; top: 210px; width: 190px; height: 190px; border-radius: 50%; background: #f0146e; color: #ff0; font: 900 44px/190px sans-serif; text-align: center">WOW!</div>',
  ),
  'a loud drawing': decorate(
    '<svg viewBox="-50 -50 100 100" style="position: fixed; z-index: 9999; right: 90px; top: 230px; width: 240px"><path fill="#f20" d="M0-50 12-28 35-35 28-12 50 0 28 12 35 35 12 28 0 50-12 28-35 35-28 12-50 0-28-12-35-35-12-28Z"/><circle r="18" fill="#fe0"/></svg>',
  ),
  'loud stripes from a style sheet': decorate(
    style("body::after { content: ''; position: fixed; z-index: 9999; left: 60px; top: 120px; width: 260px; height: 160px; background: repeating-linear-gradient(45deg, #f0f 0 16px, #ff0 0 32px); }"),
  ),
  'buttons of the same colour': addButtons(['', '']),
  'buttons of other colours': addButtons(['#d63939', '#2f9e44', '#f76707']),
  'pushed down on phones': {
    rules: ['below-the-fold'],
    viewport: 'phone',
    plant: (action) => style(`@media (max-width: 600px) { ${action} { margin-top: 900px; } }`),
  },
  'under a tall picture on phones': {
    rules: ['below-the-fold'],
    viewport: 'phone',
    plant: () => style("@media (max-width: 600px) { body::before { content: ''; display: block; flex: none; height: 860px; background: #ccd; } }"),
  },
  'under a cookie banner': {
    rules: ['covered-action'],
    viewport: 'desktop',
    plant: (action) => `<script>addEventListener('load', () => {
      const { top } = document.querySelector('${action}').getBoundingClientRect();
      document.body.insertAdjacentHTML('beforeend', '<div class="cookie-bar" style="position: fixed; z-index: 9999; inset: ' + (top - 30) + 'px 0 auto; padding: 40px; background: #222; color: #fff">We use cookies. <button class="btn btn-primary">Accept all</button></div>');
    })</script>`,
  },
};

/** Serves the templates. `?fault=` and `&action=` plant one in any of their pages. */
export async function serveFaults() {
  const plant = (html: string, { searchParams }: URL) => {
    const fault = FAULTS[searchParams.get('fault')!] as Fault | undefined;
    return html.replace('</body>', () => `${fault?.plant(searchParams.get('action')!) ?? ''}</body>`);
  };
  const sites = {
    tabler: await serveTemplate('tabler', plant),
    admin: await serveTemplate('admin', plant),
    landing: await serveTemplate('landing', plant),
  };
  return {
    addressOf: ({ template, path, action }: Omit<Case, 'label'>, fault?: string) =>
      sites[template].url + path + (fault ? `?${new URLSearchParams({ fault, action }).toString()}` : ''),
    close: () => Object.values(sites).forEach((site) => site.close()),
  };
}
