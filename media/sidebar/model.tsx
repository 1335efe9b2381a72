import { CATALOG, CHOICES, MODELS, type ModelChoice } from '../../common/models/catalog';
import { FUSION_NAMES, SAS_WEIGHT_NAMES, VIEWING_NAMES } from '../base/words';
import { Field } from '../controls/field';
import { Segments } from '../controls/segments';
import { choices, choose } from '../state/preferences';
import { after, options, subject } from '../state/received';
import { Section } from './section';

const MODEL_NAMES = Object.fromEntries(
  MODELS.map((name) => [name, [CHOICES[name].label, CHOICES[name].description]]),
) as Record<ModelChoice, [string, string]>;

const BACKGROUNDS: Record<string, string> = {
  '': 'Default',
  '#ffffff': 'White',
  '#808080': 'Grey',
  '#000000': 'Black',
};

/** The model, and those of its options that apply to the one that ran. */
export function Model() {
  const { model, viewing, sasWeights, fusion, background = '' } = { ...options.value, ...choices.value };
  const ran = after.value?.analysis?.model;
  const using = model === 'auto' ? ran : model;
  const applies = using ? CATALOG[using].options : [];
  return (
    <Section title="Model">
      <div class="fields">
        <Segments
          label="Model"
          values={MODELS}
          names={MODEL_NAMES}
          value={model}
          onChange={(model) => choose({ model })}
        />
        <p class="hint">{ran ? `Ran ${MODEL_NAMES[ran].join(': ')}` : MODEL_NAMES[model].join(': ')}</p>
        {applies.includes('viewing') && (
          <Field
            label="Viewing time"
            names={VIEWING_NAMES}
            value={viewing}
            onChange={(viewing) => choose({ viewing })}
          />
        )}
        {applies.includes('sasWeights') && (
          <Field
            label="SAS weights"
            names={SAS_WEIGHT_NAMES}
            value={sasWeights}
            onChange={(sasWeights) => choose({ sasWeights })}
          />
        )}
        {applies.includes('fusion') && (
          <Field label="Fusion" names={FUSION_NAMES} value={fusion} onChange={(fusion) => choose({ fusion })} />
        )}
        {subject.value?.kind !== 'page' && (
          <Field
            label="Background"
            names={BACKGROUNDS}
            value={background}
            onChange={(colour) => choose({ background: colour || undefined })}
          />
        )}
      </div>
    </Section>
  );
}
