import type { AuditedView, Finding } from '../../../../common/advice/audit';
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
            <SeverityBadge severity={finding.severity} /> <a href={`#finding-${numbers.get(finding)}`}>{finding.title}</a>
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
    [view.viewport, screenfuls.length > 1 && `screenful ${index + 1} of ${screenfuls.length}`].filter(Boolean).join(', ');
  return (
    <>
      {screenfuls.map((screenful, index) => (
        <div class="beside">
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

function Elements({ view, screen, path }: { view: AuditedView; screen: number; path: Screenful['path'] }) {
  const elements = view.elements.filter((element) => element.screen === screen);
  if (!elements.length) return <p class="muted">Nothing here has a name. A page's elements and an image's saved regions do.</p>;
  const hasSeen = elements[0].seen !== undefined;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Element</th>
          {hasSeen && <th scope="col">Seen by</th>}
          <th scope="col" class="number">Share</th>
        </tr>
      </thead>
      <tbody>
        {elements.map(({ kind, text, selector, seen, share, isAction }) => {
          const step = path.findIndex((point) => selector && point.selector === selector);
          return (
            <tr>
              <td class="label">
                <div>
                  {step >= 0 && <span class="pin">{step + 1}</span>}
                  <span class="words">{text || `Unnamed ${kind}`}</span>
                  {isAction ? <span class="badge good">Main action</span> : text && <small>{kind}</small>}
                </div>
              </td>
              {seen !== undefined && <td><Seen seen={seen} /></td>}
              <td class="number muted">{percent(share)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
