import { count, isPlainImage, SEVERITIES, type AuditedView, type Finding } from '../../../../common/advice/audit';
import { percent } from '../../../../common/base/numbers';
import { Seen, Tiles, type Tone } from '../../reports/parts';
import { SEVERITY_NAMES } from './findings';
import type { IllustratedPage } from './pictures';

/** The totals, and a row for each page. Pages with the worst findings come first. */
export function Summary({ pages, numbers }: { pages: IllustratedPage[]; numbers: Map<Finding, number> }) {
  const findings = [...numbers.keys()];
  const tiles = SEVERITIES.map((severity): [number, string, Tone] => {
    const [name, tone] = SEVERITY_NAMES[severity];
    return [findings.filter((finding) => finding.severity === severity).length, name, tone];
  });
  const clean = pages.filter(isClear).length;
  const worstOf = ({ findings, error }: IllustratedPage) =>
    Math.min(numbers.size + (error ? 1 : 2), ...findings.map(({ finding }) => numbers.get(finding)!));
  const rows = [...pages.entries()].sort(([, a], [, b]) => worstOf(a) - worstOf(b));
  const viewports = [...new Set(pages.flatMap(({ views }) => views.flatMap(({ view }) => view.viewport ?? [])))];
  const columns = viewports.length ? viewports : [undefined];

  return (
    <>
      <Tiles tiles={[...tiles, [clean, 'All clear', 'good']]} />
      <div class="card summary">
        <table>
          <thead>
            <tr>
              <th scope="col">Page and its main action</th>
              {columns.map((viewport) => (
                <th scope="col">{viewport ? `Seen on ${viewport}` : 'Seen by'}</th>
              ))}
              <th scope="col">Findings</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(([index, page]) => (
              <Row page={page} number={index + 1} columns={columns} numbers={numbers} />
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function isClear({ findings, error, views }: IllustratedPage): boolean {
  return !findings.length && !error && !isPlainImage(views[0].view);
}

interface RowProps {
  page: IllustratedPage;
  number: number;
  columns: (string | undefined)[];
  numbers: Map<Finding, number>;
}

function Row({ page, number, columns, numbers }: RowProps) {
  const { name, error, views, findings } = page;
  const action = views.find(({ view }) => view.action)?.view.action;
  const worst = findings.at(0)?.finding;
  return (
    <tr>
      <td class="name">
        <a href={`#page-${number}`}>{name}</a>
        <small>{error ?? (action ? `“${action.text}”` : 'No main action')}</small>
      </td>
      {columns.map((viewport, column) => {
        const view = views.find(({ view }) => (view.viewport ? view.viewport === viewport : column === 0))?.view;
        return (
          <td data-viewport={view?.action && view.viewport}>
            <ActionSeen action={view?.action} />
          </td>
        );
      })}
      <td>
        {worst && (
          <a class={`badge ${SEVERITY_NAMES[worst.severity][1]}`} href={`#finding-${numbers.get(worst)}`}>
            {count(findings.length, 'finding')}
          </a>
        )}
        {error && <span class="badge bad">Failed</span>}
        {!error &&
          !worst &&
          (isClear(page) ? <span class="badge good">Clear</span> : <span class="badge muted">Not judged</span>)}
      </td>
    </tr>
  );
}

function ActionSeen({ action }: Pick<AuditedView, 'action'>) {
  if (!action) return null;
  if (!action.onFirstScreen) return <span class="muted">Below the fold</span>;
  return action.seen === undefined ? <span>{percent(action.share)} of attention</span> : <Seen seen={action.seen} />;
}
