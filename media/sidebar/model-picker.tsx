import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CHOICES, MODELS, type ModelChoice, type ModelName } from '../../common/models/catalog';
import { runKey } from '../base/keys';
import { Icon } from '../controls/icon';

interface Props {
  value: ModelChoice;
  /** What `auto` chose. */
  using?: ModelName;
  onChange: (model: ModelChoice) => void;
}

/** One button that opens to every model with its description, which a drop-down list has no room for. */
export function ModelPicker({ value, using, onChange }: Props) {
  const open = useSignal(false);
  const [button, list] = [useRef<HTMLButtonElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    list.current?.scrollIntoView({ block: 'nearest' });
    list.current?.querySelector<HTMLElement>(':checked')?.focus();
  }, [open.value]);

  function close() {
    open.value = false;
    button.current!.focus();
  }

  const { label, description } = CHOICES[using ?? value];
  const name = value === 'auto' && using ? `${CHOICES.auto.label}: ${label}` : label;
  return (
    <div class="picker">
      <button
        ref={button}
        aria-label={`Model, ${name}`}
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      >
        <About name={name} description={description} />
        <Icon name="chevron" />
      </button>
      {open.value && (
        <div
          ref={list}
          role="radiogroup"
          aria-label="Model"
          onKeyDown={(event) => runKey(event, event.key === 'Enter' || event.key === 'Escape' ? close : undefined)}
        >
          {MODELS.map((model) => (
            <label key={model}>
              <input
                type="radio"
                name="Model"
                aria-label={CHOICES[model].label}
                aria-description={CHOICES[model].description}
                checked={model === value}
                onChange={() => onChange(model)}
              />
              <About name={CHOICES[model].label} description={CHOICES[model].description} />
            </label>
          ))}
        </div>
      )}
    </div>
  );
}

function About({ name, description }: { name: string; description: string }) {
  return (
    <span class="lines">
      <span>{name}</span>
      <span class="detail">{description}</span>
    </span>
  );
}
