import { summarizeAudit, type Audit } from '../../../../common/advice/audit';
import { version } from '../../../../package.json';
import { renderReport } from '../../reports/document';
import { Caveat, Notes } from '../../reports/parts';
import { FindingCard } from './findings';
import { PageCard } from './pages';
import type { IllustratedPage } from './pictures';
import { Summary } from './summary';

const STYLE = `
.summary { padding-block: 0.25rem; }
.summary td { vertical-align: middle; }
.summary small { display: block; }
.finding { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 1rem 2rem; break-inside: avoid; --tallest: 22rem; }
.finding h3 { margin-top: 0.5rem; }
.finding h3 + p, .page h3 + .name { margin-top: 0.15rem; font-size: 0.9rem; }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.3rem 1rem; margin: 0.9rem 0 0; }
dt { color: var(--muted); } dd { margin: 0; }
.evidence { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: 0.75rem; align-self: center; text-align: center; }
.page .beside { margin-top: 1rem; padding-top: 1rem; border-top: 1px solid var(--line); }
.page h4 { grid-column: 1 / -1; margin: 0; font-size: 0.95rem; }
.page h4::first-letter { text-transform: uppercase; }
figure:has(input:not(:checked)) .attention { display: none; }
.legend input { margin: 0; vertical-align: -2px; accent-color: var(--accent); }
.label { width: 100%; max-width: 0; }
.label div { display: flex; align-items: baseline; gap: 0.4rem; }
.label .pin { flex: none; align-self: center; }
.pin.absent { visibility: hidden; }
.words { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
.label .badge { margin-left: 1.7rem; }
@media (width > 46rem) { .beside.narrow { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); } }
@media screen and (max-width: 46rem) {
  .finding { grid-template-columns: minmax(0, 1fr); }
  .summary thead, .summary td:empty { display: none; }
  .summary tbody tr { display: flex; flex-wrap: wrap; align-items: end; gap: 0.3rem 0.9rem; padding: 0.7rem 0; }
  .summary tbody tr + tr { border-top: 1px solid var(--line); }
  .summary td { padding: 0; border: 0; font-size: 0.88rem; }
  .summary td:first-child { width: 100%; font-size: inherit; }
  .summary td:last-child { margin-left: auto; }
  .summary td[data-viewport]::before { content: 'Seen on ' attr(data-viewport); display: block; font-size: 0.75rem; color: var(--muted); }
}
@media print { .finding { --tallest: 18rem; } }
`;

/** `pages` are those of the audit, with their pictures. Source files are named from `roots`. */
export function auditHtml(audit: Audit, pages: IllustratedPage[], roots?: string[]): string {
  const numbers = new Map(audit.findings.map((finding, index) => [finding, index + 1]));
  const findings = pages
    .flatMap((page, index) =>
      page.findings.map((one) => ({ ...one, number: numbers.get(one.finding)!, pageNumber: index + 1 })),
    )
    .sort((a, b) => a.number - b.number);
  const date = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
  const body = (
    <>
      <p class="lead">{summarizeAudit(audit)}</p>
      <Notes notes={audit.notes} />
      <Summary pages={pages} numbers={numbers} />
      <Caveat />
      {findings.length > 0 && <h2>Findings, worst first</h2>}
      {findings.map((finding) => (
        <FindingCard {...finding} roots={roots} />
      ))}
      <h2>Pages</h2>
      {pages.map((page, index) => (
        <PageCard page={page} number={index + 1} numbers={numbers} />
      ))}
      <p>
        <small>
          Made on {date} with Saliency Lens {version}. A page's main action is inferred from its markup unless it was
          named. If one is wrong, audit that page again with <code>--action</code> and its label or selector.
        </small>
      </p>
    </>
  );
  return renderReport('Attention audit', body, STYLE);
}
