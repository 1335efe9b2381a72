import { percent } from '../../../common/base/numbers';
import type { CheckResult, Outcome } from '../../../common/checks/results';
import { MARKS } from '../../../common/checks/summary';
import { groupBy } from '../../../common/base/maps';
import { Notes, Seen } from '../reports/parts';
import { Legend, Shot, type Mark, type Picture } from '../reports/shot';

/** With more outlines than this on one picture, labels would hide it. Misses keep theirs longest. */
const MOST_LABELS = 12;

export interface Entry {
  result: CheckResult;
  overlay?: Picture;
  baseline?: { overlay: Picture; change: Picture };
}

const isMiss = ({ status }: Outcome) => status !== 'passed';
export const hasMiss = ({ result }: Entry) => Boolean(result.error) || result.outcomes.some(isMiss);
export const missesFirst = <T,>(items: T[], test: (item: T) => boolean) =>
  items.toSorted((a, b) => +test(b) - +test(a));

/** The checks that share one picture. `shown` has the anchor of each picture that is in the report already. */
export function card(group: Entry[], shown: Map<string, string>) {
  function figure(picture: Picture, caption: string, marks?: Mark[]) {
    const earlier = shown.get(picture.src);
    if (earlier)
      return (
        <p class="muted">
          {caption}: <a href={`#${earlier}`}>the same picture as above</a>.
        </p>
      );
    shown.set(picture.src, `picture-${shown.size + 1}`);
    return (
      <figure id={shown.get(picture.src)}>
        <Shot picture={picture} alt={caption} marks={marks} />
        {marks ? <Legend /> : <figcaption class="legend">{caption}</figcaption>}
      </figure>
    );
  }
  const [{ overlay, result }] = group;
  const baselines = new Map(group.flatMap(({ baseline }) => (baseline ? [[baseline.overlay.src, baseline]] : [])));
  return (
    <section class="card">
      {[...groupBy(group, ({ result }) => result.name)].map(([name, checks]) => (
        <Results name={name} results={checks.map(({ result }) => result)} />
      ))}
      {overlay && figure(overlay, `Predicted attention on ${result.name}`, marksOf(group))}
      {[...baselines.values()].map((baseline) => (
        <div class="pictures">
          {figure(baseline.overlay, 'The baseline')}
          {figure(baseline.change, 'Attention gained (red) and lost (blue)')}
        </div>
      ))}
    </section>
  );
}

function Results({ name, results }: { name: string; results: CheckResult[] }) {
  const outcomes = missesFirst(
    results.flatMap(({ outcomes }) => outcomes),
    isMiss,
  );
  return (
    <>
      <h3>{name}</h3>
      {results.map(({ error }) => error && <p class="note bad">{error}</p>)}
      <Notes
        notes={results.flatMap(({ notes, updated }) => (updated ? [...notes, 'This run wrote its baseline.'] : notes))}
      />
      {outcomes.length > 0 && (
        <table class="outcomes">
          <thead>
            <tr>
              <th scope="col">Result</th>
              <th scope="col">Expectation</th>
              <th scope="col">Seen by</th>
              <th scope="col" class="number wide-only">
                Share
              </th>
              <th scope="col" class="number wide-only">
                Line
              </th>
            </tr>
          </thead>
          <tbody>{outcomes.map(row)}</tbody>
        </table>
      )}
    </>
  );
}

function row({ status, message, range, seen, share }: Outcome) {
  return (
    <tr>
      <th
        scope="row"
        class={{ passed: 'good', failed: 'bad', error: 'warn' }[status]}
      >{`${MARKS[status]} ${status}`}</th>
      <td class="message">{message}</td>
      <td>{seen !== undefined && <Seen seen={seen} />}</td>
      <td class="number muted wide-only">{share !== undefined && percent(share)}</td>
      <td class="number muted wide-only">{range.start.line + 1}</td>
    </tr>
  );
}

/** An outline for each target, red if it missed any limit. Those are drawn last, so that they lie on top. */
function marksOf(group: Entry[]): Mark[] {
  const targets = groupBy(
    group.flatMap(({ result }) => result.outcomes),
    ({ target }) => target,
  );
  const marks = [...targets].flatMap(([label, outcomes]) => {
    const [{ box }] = outcomes;
    return box?.width ? { box, label, fault: outcomes.some(isMiss) } : [];
  });
  return missesFirst(marks, ({ fault }) => fault)
    .map((mark, index) => (index < MOST_LABELS ? mark : { ...mark, label: undefined }))
    .reverse();
}
