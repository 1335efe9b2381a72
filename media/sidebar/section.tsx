import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { Icon } from '../controls/icon';

interface Props {
  title: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, actions, children }: Props) {
  const open = useSignal(true);
  return (
    <section aria-label={title}>
      <header>
        <h2>
          <button aria-expanded={open.value} onClick={() => (open.value = !open.value)}>
            <Icon name="chevron" />
            {title}
          </button>
        </h2>
        {actions}
      </header>
      {open.value && children}
    </section>
  );
}
