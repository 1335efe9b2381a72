import { inTen } from '../../../common/base/numbers';

export type Tone = 'good' | 'warn' | 'bad' | 'muted';

/** A row of large numbers. A zero has no colour. */
export function Tiles({ tiles }: { tiles: [number: number, label: string, tone?: Tone][] }) {
  return (
    <div class="tiles">
      {tiles.map(([number, label, tone]) => (
        <div class="card">
          <strong class={number ? tone : 'muted'}>{number}</strong>
          <small>{label}</small>
        </div>
      ))}
    </div>
  );
}

/** Ten strokes, one for each of ten viewers. */
export function Seen({ seen }: { seen: number }) {
  return (
    <span class="seen">
      <i style={`--seen: ${10 * Math.round(10 * seen)}%`} />
      {inTen(seen)}
    </span>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  return (
    <>
      {[...new Set(notes)].map((note) => (
        <p class="note">{note}</p>
      ))}
    </>
  );
}

export function Caveat() {
  return (
    <p class="muted">
      The numbers are a model's predictions for people who look freely for a few seconds, and not for people with a task
      in mind. “Seen by” is how many of ten would look at something at least once. Its share is its part of all the
      attention on one screenful.
    </p>
  );
}
