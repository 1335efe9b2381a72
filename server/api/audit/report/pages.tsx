import type { AuditedView, Finding, Item } from '../../../../common/advice/audit';
import { percent } from '../../../../common/base/numbers';
import { Notes, Seen } from '../../reports/parts';
import { Legend, placeIn, Shot } from '../../reports/shot';
import { SeverityBadge } from './findings';
import type { IllustratedPage, IllustratedView, Screenful } from './pictures';

interface PageProps {
  page: IllustratedPage;
  number: number;
  /** The place of each finding in the report. */
  numbers: Map<Finding, number>;
}

export function PageCard({ page: { name, title, error, views, findings }, number, numbers }: PageProps) {
  return (
    <section class="card page" id={`page-${number}`}>
      <header>
        <h3>{name}</h3>
        {title && <p class="muted name">{title}</p>}
        {findings.map(({ finding }) => (
          <p>
            <SeverityBadge severity={finding.severity} />{' '}
            <a href={`#finding-${numbers.get(finding)}`}>{finding.title}</a>
          </p>
        ))}
        {error && <p class="note bad">{error}</p>}
        <Notes notes={views.flatMap(({ view }) => view.notes)} />
      </header>
      {views.map((view) => (
        <View {...view} name={name} />
      ))}
    </section>
  );
}

function View({ view, screenfuls, name }: IllustratedView & { name: string }) {
  const heading = (index: number) =>
    [view.viewport, screenfuls.length > 1 && `screenful ${index + 1} of ${screenfuls.length}`]
      .filter(Boolean)
      .join(', ');
  return (
    <>
      {screenfuls.map((screenful, index) => (
        <div class={view.width < screenfuls[0].area.height ? 'beside narrow' : 'beside'}>
          {heading(index) && <h4>{heading(index)}</h4>}
          <Overlay screenful={screenful} alt={`Predicted attention on ${name} ${heading(index)}`} />
          <Elements view={view} screen={index} path={screenful.path} />
        </div>
      ))}
    </>
  );
}

function Overlay({ screenful, alt }: { screenful: Screenful; alt: string }) {
  const { area, heat, path } = screenful;
  const points = path.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <figure>
      <Shot picture={screenful} alt={alt}>
        <div class="attention">
          <img class="heat" src={heat} alt="" />
          <svg viewBox={`0 ${area.y} ${area.width} ${area.height}`} preserveAspectRatio="none" aria-hidden="true">
            <polyline points={points} stroke="#fff" stroke-width="3.5" />
            <polyline points={points} stroke="#16161c" stroke-width="1.5" />
          </svg>
          {path.map((point, index) => (
            <span class="pin" style={placeIn(area, point)}>
              {index + 1}
            </span>
          ))}
        </div>
      </Shot>
      <Legend>
        <span>
          <span class="pin">1</span> Typical order of looks
        </span>
        <label class="screen-only">
          <input type="checkbox" checked /> Overlay
        </label>
      </Legend>
    </figure>
  );
}

/** A plain image has no elements, so its spots are listed by their places. */
function Elements({ view, screen, path }: { view: AuditedView; screen: number; path: Screenful['path'] }) {
  const elements = view.elements
    .filter((element) => element.screen === screen)
    .map((element) => ({
      ...element,
      step: 1 + path.findIndex(({ selector }) => selector && selector === element.selector),
    }));
  const spots = path.map((spot, index) => ({ ...spot, text: spot.name, step: index + 1 }));
  const rows: RowProps[] = elements.length ? elements : spots.sort((a, b) => b.share - a.share);
  if (!rows.length) return <p class="muted">Nothing here draws the eye.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{elements.length ? 'Element' : 'Place'}</th>
          {rows[0].seen !== undefined && <th scope="col">Seen by</th>}
          <th scope="col" class="number">
            Share
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row {...row} />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps extends Pick<Item, 'text' | 'share' | 'seen'> {
  kind?: string;
  /** Its number on the path, or 0. */
  step: number;
  isAction?: boolean;
}

function Row({ kind, text, seen, share, step, isAction }: RowProps) {
  return (
    <tr>
      <td class="label">
        <div>
          <span class={step ? 'pin' : 'pin absent'}>{step || ''}</span>
          <span class="words" title={text}>
            {text || `Unnamed ${kind}`}
          </span>
        </div>
        {isAction && <span class="badge good">Main action</span>}
      </td>
      {seen !== undefined && (
        <td>
          <Seen seen={seen} />
        </td>
      )}
      <td class="number muted">{percent(share)}</td>
    </tr>
  );
}
