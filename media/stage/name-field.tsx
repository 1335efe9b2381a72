import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { runKey, type Keys } from '../base/keys';
import { isTaken, rename, renaming } from '../state/regions';

/** Renames a region in place. */
export function NameField({ name }: { name: string }) {
  const field = useRef<HTMLInputElement>(null);
  const typed = useSignal(name);
  const clashes = () => typed.value.trim() !== name && isTaken(typed.value.trim());
  useLayoutEffect(() => {
    field.current!.focus({ preventScroll: true });
    field.current!.select();
  }, []);

  function finish(keep: boolean) {
    if (renaming.value !== name) return;
    renaming.value = undefined;
    if (keep && typed.value.trim() && !clashes()) rename(name, typed.value.trim());
  }

  const keys: Keys = { Enter: () => clashes() || finish(true), Escape: () => finish(false) };
  return (
    <span class="naming" onPointerDown={(event) => event.stopPropagation()}>
      <input
        ref={field}
        type="text"
        aria-label="Region name"
        aria-invalid={clashes()}
        value={typed.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onKeyDown={(event) => event.isComposing || runKey(event, keys[event.key])}
        onFocusOut={() => finish(true)}
      />
      {clashes() && <span role="alert">Another region has this name.</span>}
    </span>
  );
}
