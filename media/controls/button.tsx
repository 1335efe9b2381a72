import type { ComponentChildren } from 'preact';

/** Each has a rule in styles/icons.css. */
export type IconName =
  | 'add'
  | 'chevron'
  | 'close'
  | 'config'
  | 'copy'
  | 'edit'
  | 'error'
  | 'export'
  | 'info'
  | 'markers'
  | 'pin'
  | 'refresh'
  | 'region'
  | 'sidebar'
  | 'slide'
  | 'source'
  | 'suggest'
  | 'trash'
  | 'undo'
  | 'zoom-in'
  | 'zoom-out';

export function Icon({ name }: { name: IconName }) {
  return <span class={`icon icon-${name}`} aria-hidden="true" />;
}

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
