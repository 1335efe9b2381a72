import { useId } from 'preact/hooks';

interface Props {
  label: string;
  example: string;
  value: string;
  /** Called on Enter, and when the field is left. */
  onChange: (value: string) => void;
}

export function TextField({ label, example, value, onChange }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        key={value}
        id={id}
        type="text"
        spellcheck={false}
        placeholder={`e.g. ${example}`}
        defaultValue={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
      />
    </div>
  );
}
