import { CATALOG, type ModelEntry } from '../../common/models/catalog';
import type { Options } from '../../common/models/options';
import { Field } from '../controls/field';
import { choices, choose } from '../state/preferences';
import { after, options, pageRequest } from '../state/received';
import { ModelPicker } from './model-picker';
import { Section } from './section';

type Option = ModelEntry['options'][number];

const FIELDS: { [K in Option]: [label: string, names: Record<NonNullable<Options[K]>, string>] } = {
  viewing: ['Viewing time', { whole: 'Whole view', glance: 'First glance' }],
  direction: ['Text runs', { ltr: 'Left to right', rtl: 'Right to left' }],
  sasWeights: [
    'SAS weights',
    { w1: 'w1: edges', w2: 'w2', w3: 'w3: textures', w4: 'w4', w5: 'w5: objects', w_all: 'w_all: every block' },
  ],
  fusion: ['Fusion', { maxima: 'Maxima normalization', average: 'Average', maximum: 'Maximum' }],
};

/** The empty value is automatic, whatever the setting says. */
const BACKGROUNDS: Record<string, string> = {
  '': 'Default',
  '#ffffff': 'White',
  '#808080': 'Grey',
  '#000000': 'Black',
};

/** The model, and those of its options that apply to the one that ran. */
export function Model() {
  const chosen = { ...options.value, ...choices.value };
  const analysis = after.value?.analysis;
  const using = chosen.model === 'auto' ? analysis?.model : chosen.model;
  return (
    <Section title="Model">
      <div class="fields">
        <ModelPicker value={chosen.model} using={using} onChange={(model) => choose({ model })} />
        {using &&
          CATALOG[using].options.map((option) => (
            <Field<string>
              key={option}
              label={FIELDS[option][0]}
              names={FIELDS[option][1]}
              value={chosen[option] ?? analysis?.options[option] ?? Object.keys(FIELDS[option][1])[0]}
              onChange={(value) => choose({ [option]: value })}
            />
          ))}
        {!pageRequest.value && (
          <Field
            label="Background"
            names={BACKGROUNDS}
            value={chosen.background ?? ''}
            onChange={(background) => choose({ background })}
          />
        )}
      </div>
    </Section>
  );
}
