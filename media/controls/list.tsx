import { useSignal } from '@preact/signals';
import { Fragment, type ComponentChildren } from 'preact';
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

interface ScreenListProps<T> {
  label: string;
  /** The items of each screenful. */
  groups: T[][];
  /** Whether an item shows before the user asks for all. */
  isShort: (item: T, index: number) => boolean;
  row: (item: T, first: boolean) => ComponentChildren;
}

/** A short list that opens to its full length. On a long page it has a heading for each screenful. */
export function ScreenList<T>({ label, groups, isShort, row }: ScreenListProps<T>) {
  const all = useSignal(false);
  const short = groups.map((group) => group.filter(isShort));
  const shown = all.value ? groups : short;
  const [count, first] = [groups.flat().length, shown.flat().at(0)];
  return (
    <>
      <List label={label}>
        {shown.map((group, screen) => (
          <Fragment key={screen}>
            {groups.length > 1 && group.length > 0 && (
              <div class="group" role="listitem">
                Screenful {screen + 1}
              </div>
            )}
            {group.map((item) => row(item, item === first))}
          </Fragment>
        ))}
      </List>
      {short.flat().length < count && (
        <button class="link" onClick={() => (all.value = !all.value)}>
          {all.value ? 'Show fewer' : `Show all ${count} ${label.toLowerCase()}`}
        </button>
      )}
    </>
  );
}

interface RowProps {
  first: boolean;
  /** Everything in the row, as a sentence. */
  label: string;
  chosen?: boolean;
  keys?: Keys;
  /** Whether the mouse or the focus is on the row. */
  onPoint?: (on: boolean) => void;
  onFocus: () => void;
  /** A click, or the space bar. */
  onPick?: () => void;
  children: ComponentChildren;
}

export function Row({ first, label, chosen, keys, onPoint, onFocus, onPick, children }: RowProps) {
  return (
    <div
      class={chosen ? 'row chosen' : 'row'}
      role="listitem"
      tabIndex={first ? 0 : -1}
      aria-label={label}
      onPointerEnter={() => onPoint?.(true)}
      onPointerLeave={() => onPoint?.(false)}
      onFocus={() => {
        onFocus();
        onPoint?.(true);
      }}
      onBlur={() => onPoint?.(false)}
      onClick={onPick}
      onKeyDown={(event) => event.target === event.currentTarget && runKey(event, { ' ': onPick, ...keys }[event.key])}
    >
      {children}
    </div>
  );
}

/** A name over a line of figures. */
export function Lines({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <span class="lines">
      <span class="text" title={title}>
        {title}
      </span>
      <span class="text detail">{children}</span>
    </span>
  );
}
