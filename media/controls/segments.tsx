interface Props<T extends string> {
  label: string;
  values: readonly T[];
  names: Record<T, [name: string, about?: string]>;
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons drawn as one strip, so that every choice is one click away. */
export function Segments<T extends string>({ label, values, names, value, onChange }: Props<T>) {
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {values.map((choice) => (
        <label key={choice} title={names[choice].join(': ')}>
          <input type="radio" name={label} checked={choice === value} onChange={() => onChange(choice)} />
          {names[choice][0]}
        </label>
      ))}
    </div>
  );
}
