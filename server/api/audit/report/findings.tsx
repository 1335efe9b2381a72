import type { Finding, Severity } from '../../../../common/advice/audit';
import type { SourceLine } from '../../../../common/pages/elements';
import type { Tone } from '../../reports/parts';
import { shortPath } from '../../reports/paths';
import { Shot } from '../../reports/shot';
import type { IllustratedFinding } from './pictures';

export const SEVERITY_NAMES: Record<Severity, [name: string, tone: Tone]> = {
  high: ['Serious', 'bad'],
  medium: ['Moderate', 'warn'],
  low: ['Minor', 'muted'],
};

export function SeverityBadge({ severity }: Pick<Finding, 'severity'>) {
  const [name, tone] = SEVERITY_NAMES[severity];
  return <span class={`badge ${tone}`}>{name}</span>;
}

interface FindingProps extends IllustratedFinding {
  number: number;
  /** The place of its page in the report. */
  pageNumber: number;
  roots?: string[];
}

export function FindingCard({ finding, evidence, number, pageNumber, roots }: FindingProps) {
  const { title, message, advice, page, viewports, source, usedAt, culprits, action } = finding;
  const lineOf = ({ file, line }: SourceLine) => <code>{`${shortPath(file, roots)}:${line}`}</code>;
  const [{ selector, kind }] = culprits;
  return (
    <article class="card finding" id={`finding-${number}`}>
      <div>
        <SeverityBadge severity={finding.severity} />
        <h3>{`${number}. ${title}`}</h3>
        <p class="muted name">
          <a href={`#page-${pageNumber}`}>{page}</a>
          {viewports.length > 0 && ` · ${viewports.join(', ')}`}
        </p>
        <p>{message}</p>
        <dl>
          <dt>Try this</dt>
          <dd>{advice}</dd>
          {source && [<dt>Source</dt>, <dd>{lineOf(source)}</dd>]}
          {usedAt && [<dt>Used at</dt>, <dd>{lineOf(usedAt)}</dd>]}
          {!source &&
            selector &&
            kind !== 'shape' && [
              <dt>Selector</dt>,
              <dd>
                <code>{selector}</code>
              </dd>,
            ]}
          {action?.source && [<dt>Main action</dt>, <dd>{lineOf(action.source)}</dd>]}
        </dl>
      </div>
      <div class="evidence">
        {evidence.map(({ picture, marks, caption }) => (
          <figure>
            <Shot picture={picture} marks={marks} alt={`${title}. ${caption}`} />
            <figcaption>{caption}</figcaption>
          </figure>
        ))}
      </div>
    </article>
  );
}
