import { useId } from 'preact/hooks';

interface Props<T extends string> {
  label: string;
  /** The text for each value. A value that is not among them is listed as it is. */
  names: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
}

/** A labelled drop-down list. In the toolbar the label is for screen readers alone. */
export function Field<T extends string>({ label, names, value, onChange }: Props<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} title={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
        {Object.entries<string>({ ...names, [value]: names[value] ?? value }).map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
