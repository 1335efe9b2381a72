import { MODELS } from '../../server/saliency/choices';
import { Field } from '../controls/field';
import { Segments } from '../controls/segments';
import { choices, choose } from '../state/preferences';
import { after, options, subject } from '../state/scene';
import { FUSION_NAMES, MODEL_NAMES, SAS_WEIGHT_NAMES, VIEWING_NAMES } from '../words';
import { Section } from './section';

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
        <p class="hint">{ran ? `Ran ${MODEL_NAMES[ran].join(': ')}.` : MODEL_NAMES[model].join(': ')}</p>
        {using === 'ui' && (
          <Field
            label="Viewing time"
            names={VIEWING_NAMES}
            value={viewing}
            onChange={(viewing) => choose({ viewing })}
          />
        )}
        {(using === 'scafi' || using === 'sas') && (
          <Field
            label="SAS weights"
            names={SAS_WEIGHT_NAMES}
            value={sasWeights}
            onChange={(sasWeights) => choose({ sasWeights })}
          />
        )}
        {(using === 'scafi' || using === 'sca') && (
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
