import type { ComponentChildren } from 'preact';
import { percent, points } from '../../common/base/numbers';
import { runKey, type Keys } from '../base/keys';

/** One stop of the Tab key, with arrow keys between its rows. */
export function List({ label, children }: { label: string; children: ComponentChildren }) {
  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const rows = [...event.currentTarget.querySelectorAll<HTMLElement>('.row')];
    const at = rows.findIndex((row) => row.contains(document.activeElement));
    const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: rows.length - 1 }[event.key];
    runKey(event, to === undefined ? undefined : () => rows[to]?.focus());
  }
  return (
    <div role="list" aria-label={label} onKeyDown={onKeyDown}>
      {children}
    </div>
  );
}

interface RowProps {
  first: boolean;
  /** Everything in the row, as a sentence. */
  label: string;
  rank: number | string;
  title: string;
  detail: string;
  share: number;
  change?: number;
  keys?: Keys;
  /** Whether the mouse or the focus is on the row. */
  onPoint?: (on: boolean) => void;
  onSelect: () => void;
  /** Buttons, shown while the row is pointed at. */
  children?: ComponentChildren;
}

/** A ranked thing with its share of attention. */
export function Row({ first, label, rank, title, detail, share, change, keys, onPoint, onSelect, children }: RowProps) {
  return (
    <div
      class="row"
      role="listitem"
      tabIndex={first ? 0 : -1}
      aria-label={change === undefined ? label : `${label}, ${points(change)} points`}
      onPointerEnter={() => onPoint?.(true)}
      onPointerLeave={() => onPoint?.(false)}
      onFocus={() => {
        onSelect();
        onPoint?.(true);
      }}
      onBlur={() => onPoint?.(false)}
      onKeyDown={(event) => event.target === event.currentTarget && runKey(event, keys?.[event.key])}
    >
      <span class="rank">{rank}</span>
      <span class="text" title={`${title}\n${detail}`}>
        {title} <span class="detail">{detail}</span>
      </span>
      <span class="row-actions">{children}</span>
      {change !== undefined && <Change change={change} />}
      <span class="share">{percent(share)}</span>
    </div>
  );
}

/** Changes smaller than this, as a share, are not coloured. */
const NOTICEABLE = 0.002;

export function Change({ change }: { change: number }) {
  const direction = Math.abs(change) < NOTICEABLE ? '' : change > 0 ? 'gained' : 'lost';
  return (
    <span class={`change ${direction}`} title="Change in percentage points">
      {points(change)}
    </span>
  );
}
