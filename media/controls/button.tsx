import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon';

export function Button(props: { secondary?: boolean; onClick: () => void; children: ComponentChildren }) {
  return (
    <button class={props.secondary ? 'button secondary' : 'button'} onClick={props.onClick}>
      {props.children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** The shortcut, for the tooltip. */
  keys?: string;
  disabled?: boolean;
  /** Makes it a switch. */
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, keys, disabled, pressed, onClick }: IconButtonProps) {
  return (
    <button
      class="tool"
      title={keys ? `${label} (${keys})` : label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={(event) => {
        // It may sit in a row that has a click of its own.
        event.stopPropagation();
        onClick();
      }}
    >
      <Icon name={icon} />
    </button>
  );
}
