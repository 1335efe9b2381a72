import { afterAll } from 'vitest';
import type { AuditRequest } from '../../common/advice/audit';
import type { Hooks } from '../../common/attention/analysis';
import { DEFAULT_SETTINGS } from '../../common/models/options';
import { audit } from '../../server/api/audit/audit';
import { createServices } from '../../server/api/services';

/** Audits with one engine and browser for the whole test file. */
export function useAudit() {
  const services = createServices({ ...DEFAULT_SETTINGS, device: 'cpu', weights: process.env.SALIENCY_WEIGHTS });
  afterAll(() => services.dispose());
  return (request: AuditRequest, hooks?: Hooks) => audit(services, { viewports: ['desktop'], ...request }, {}, hooks);
}

/** A page with no fault, and with no class that names its main action. That is on line 7, and `more` on line 8. */
export const cafe = (
  more = '',
) => `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Café Lindner</title>
<style>body { margin: 0; font: 18px/1.5 sans-serif } nav { padding: 20px } main { max-width: 560px; margin: 70px auto; padding: 20px }
#book { display: inline-block; padding: 14px 28px; border-radius: 8px; color: #fff; background: #1d4ed8; text-decoration: none }</style>
<nav><a href="#">Menu</a> <a href="#">Hours</a></nav>
<main><h1>Breakfast until noon</h1><p>Bread from our own oven, and coffee from across the street.</p>
<a id="book" href="#">Book a table</a></main>
${more}`;

export const FADED = '<style>#book { color: #aaa; background: #eee }</style>';
