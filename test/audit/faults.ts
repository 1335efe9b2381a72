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
  { template: 'tabler', path: 'error-404.html', action: '.empty-action .btn', label: 'Take me home' },
  { template: 'tabler', path: 'index.html', action: '.page-header .btn-primary', label: 'Create new report' },
  { template: 'tabler', path: 'trial-ended.html', action: '.card .btn-primary', label: 'Upgrade to a paid plan' },
  { template: 'tabler', path: 'marketing/hero.html', action: '.hero .btn-primary', label: 'Buy for $29' },
  { template: 'landing', path: 'index.html', action: '.masthead .btn', label: 'Submit' },
  { template: 'admin', path: 'login.html', action: 'form .btn-primary', label: 'Login' },
  { template: 'admin', path: 'register.html', action: 'form .btn-primary', label: 'Register Account' },
  { template: 'admin', path: 'forgot-password.html', action: 'form .btn-primary', label: 'Reset Password' },
  { template: 'admin', path: 'index.html', action: '#content .btn-primary.shadow-sm', label: 'Generate Report' },
];

/** These pages had no part in that. */
export const HELD_OUT: Case[] = [
  { template: 'tabler', path: 'sign-up.html', action: '.form-footer .btn', label: 'Create new account' },
  { template: 'tabler', path: 'forgot-password.html', action: '.form-footer .btn', label: 'Send me new password' },
  { template: 'tabler', path: 'auth-lock.html', action: '.card .btn-primary', label: 'Unlock' },
  { template: 'tabler', path: 'users.html', action: '.page-header .btn-primary', label: 'New user' },
];

interface Fault {
  /** Any of these tells the user what is wrong. */
  rules: Rule[];
  viewports: string[];
  /** HTML to add at the end of the page. */
  plant: (action: string) => string;
}

const fault = (rules: Rule[], plant: Fault['plant'], viewports = ['desktop']): Fault => ({ rules, viewports, plant });
const style = (rules: string) => `<style>${rules.replaceAll(';', ' !important;')}</style>`;
const onPhones = (rules: string) => style(`@media (max-width: 600px) { ${rules} }`);
const script = (action: string, code: string) =>
  `<script>{ const main = document.querySelector('${action}'); ${code} }</script>`;

const restyle = (rules: Rule[], declarations: string) =>
  fault(rules, (action) => style(`${action} { transition: none; ${declarations} }`));
const weaken = (declarations: string) => restyle(['faint-action', 'plain-action'], declarations);
const decorate = (html: string) => fault(['loud-decoration'], () => html);
const addButtons = (...buttons: [label: string, colour?: string][]) =>
  fault(['competing-buttons'], (action) =>
    script(
      action,
      `for (const [label, colour] of ${JSON.stringify(buttons)}) {
        const rival = Object.assign(main.cloneNode(), { id: '', textContent: label || main.textContent });
        rival.style.cssText = 'margin: 4px; background: ' + colour + '; border-color: ' + colour;
        main.after(rival);
      }`,
    ),
  );

export const FAULTS: Record<string, Fault> = {
  'mostly transparent': weaken('opacity: 0.35;'),
  'pale grey': weaken('background: #eceef1; border-color: #eceef1; color: #9aa0a8;'),
  'pale, with a dark label': weaken('background: #e9ecef; border-color: #e9ecef; color: #343a40;'),
  'drained of colour': weaken('filter: grayscale(1);'),
  'without a fill': weaken('background: none; border: 0; box-shadow: none; color: #8a8f98;'),
  'scaled down': restyle(['small-action'], 'transform: scale(0.55);'),
  'in small type': restyle(['small-action'], 'font-size: 11px; padding: 3px 8px; min-height: 0; width: auto;'),
  'in a corner': restyle(
    ['unseen-action'],
    'position: fixed; z-index: 9999; right: 8px; bottom: 8px; width: auto; padding: 6px 12px; font-size: 14px;',
  ),
  'a loud sticker': decorate(
    '<div style="position: fixed; z-index: 9999; left: 70px; top: 210px; width: 150px; height: 150px; border-radius: 50%; background: #f0146e; color: #ff0; font: 900 40px/150px sans-serif; text-align: center">WOW!</div>',
  ),
  'a loud drawing': decorate(
    '<svg viewBox="-50 -50 100 100" style="position: fixed; z-index: 9999; right: 60px; top: 430px; width: 220px"><path fill="#f20" d="M0-50 12-28 35-35 28-12 50 0 28 12 35 35 12 28 0 50-12 28-35 35-28 12-50 0-28-12-35-35-12-28Z"/><circle r="18" fill="#fe0"/></svg>',
  ),
  'loud stripes from a style sheet': decorate(
    style(
      "body::after { content: ''; position: fixed; z-index: 9999; left: 60px; top: 120px; width: 260px; height: 160px; background: repeating-linear-gradient(45deg, #f0f 0 16px, #ff0 0 32px); }",
    ),
  ),
  'a loud banner': decorate(
    script(
      'body',
      `main.insertAdjacentHTML('afterbegin', '<div style="position: relative; z-index: 9999; flex: none; padding: 16px; background: #e11; color: #ff0; font: 900 36px/1.2 sans-serif; text-align: center">★ HAPPY NEW YEAR ★</div>')`,
    ),
  ),
  'black and white rings': decorate(
    '<div style="position: absolute; z-index: 9999; left: 110px; top: 170px; width: 220px; height: 220px; border-radius: 50%; background: repeating-radial-gradient(#000 0 18px, #fff 0 36px)"></div>',
  ),
  'two buttons of the same colour': addButtons(['Watch a demo'], ['See prices']),
  'three buttons of other colours': addButtons(
    ['Watch a demo', '#d63939'],
    ['See prices', '#2f9e44'],
    ['Talk to us', '#f76707'],
  ),
  'four copies of the button': addButtons([''], [''], [''], ['']),
  'a bar of buttons': fault(['competing-buttons'], (action) =>
    script(
      action,
      `const buttons = ['Subscribe', 'Download', 'Contact sales', 'Join now'].map((label) => '<a href="#" class="btn btn-primary">' + label + '</a>');
      document.body.insertAdjacentHTML('afterbegin', '<div style="position: relative; z-index: 9999; padding: 10px; background: #fff; text-align: center">' + buttons.join(' ') + '</div>');`,
    ),
  ),
  'pushed down': restyle(['below-the-fold'], 'margin-top: 900px;'),
  'pushed down on phones': fault(['below-the-fold'], (action) => onPhones(`${action} { margin-top: 900px; }`), [
    'desktop',
    'phone',
  ]),
  'under a tall picture on phones': fault(
    ['below-the-fold'],
    () => onPhones("body::before { content: ''; display: block; flex: none; height: 860px; background: #ccd; }"),
    ['phone'],
  ),
  'hidden on phones': fault(
    ['missing-action', 'below-the-fold'],
    (action) => onPhones(`${action} { display: none; }`),
    ['desktop', 'phone'],
  ),
  'under a cookie banner': fault(['covered-action'], (action) =>
    script(
      action,
      `addEventListener('load', () => {
        const top = main.getBoundingClientRect().top - 30;
        document.body.insertAdjacentHTML('beforeend', '<div class="cookie-bar" style="position: fixed; z-index: 9999; inset: ' + top + 'px 0 auto; padding: 40px; background: #222; color: #fff">We use cookies. <button class="btn btn-primary">Accept all</button></div>');
      })`,
    ),
  ),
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
