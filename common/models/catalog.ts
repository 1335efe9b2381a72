/**
 * What is known of each model, for every interface. A model's code is `server/engine/models/<name>.ts`, and the recipe
 * that trains its head is `server/research/recipes/<head>.ts`.
 */

export const VIEWINGS = ['whole', 'glance'] as const;
export type Viewing = (typeof VIEWINGS)[number];

/** A box with the share s is looked at by 1 − exp(−rate · s^power) of the viewers. */
export interface SeenCurve {
  rate: number;
  power: number;
}

export interface ModelEntry {
  label: string;
  description: string;
  /** The options that change its map, besides those that every model has. */
  options: readonly ('viewing' | 'direction' | 'sasWeights' | 'fusion')[];
  /** The default σ, as a share of a screenful's long side. */
  blur: number;
  /** The kind of trained head that it reads. */
  head?: string;
  /** Present if its map is a density of fixations, from which follows how many viewers see a box. */
  seen?: Record<Viewing, SeenCurve>;
}

const ENTRIES = {
  ui: {
    label: 'UI',
    description: 'Trained on eye tracking of web pages and app screens.',
    options: ['viewing', 'direction'],
    blur: 0.01,
    head: 'ui',
    seen: { whole: { rate: 22.5, power: 1.2 }, glance: { rate: 8.2, power: 1.43 } },
  },
  scafi: {
    label: 'SCAFI',
    description: 'Meaning (SAS) fused with contrast (CAS). The default for photos.',
    options: ['sasWeights', 'fusion'],
    blur: 0.025,
  },
  sas: { label: 'SAS', description: 'Meaning alone, read from VGG-16.', options: ['sasWeights'], blur: 0.025 },
  cas: { label: 'CAS', description: 'Contrast alone. It needs no weights.', options: [], blur: 0.025 },
  sca: {
    label: 'SCA',
    description: 'The end-to-end network SAS-N fused with contrast.',
    options: ['fusion'],
    blur: 0.025,
    head: 'sca',
  },
  sasn: { label: 'SAS-N', description: 'The end-to-end network SAS-N alone.', options: [], blur: 0.025, head: 'sca' },
  mlnet: {
    label: 'ML-Net',
    description: 'Three depths of VGG-16 and a learned prior, trained on photos.',
    options: [],
    blur: 0.02,
    head: 'mlnet',
    seen: { whole: { rate: 18, power: 1.36 }, glance: { rate: 18.6, power: 1.65 } },
  },
} as const satisfies Record<string, ModelEntry>;

export type ModelName = keyof typeof ENTRIES;
export type ModelChoice = ModelName | 'auto';

/** The models that `auto` chooses between. */
export const AUTO = { screenshot: 'ui', photo: 'scafi' } as const;

export const CATALOG: Record<ModelName, ModelEntry> = ENTRIES;

/** The catalog, with `auto` first. */
export const CHOICES: Record<ModelChoice, Pick<ModelEntry, 'label' | 'description' | 'options'>> = {
  auto: {
    label: 'Auto',
    description: 'UI for screenshots and designs, SCAFI for photos.',
    options: Object.values(AUTO).flatMap((name) => CATALOG[name].options),
  },
  ...CATALOG,
};

export const MODELS = Object.keys(CHOICES) as [ModelChoice, ...ModelChoice[]];

/** The models that `saliency train` fits a head for. Each head is named after the first model that reads it. */
export const TRAINED_MODELS = (Object.keys(CATALOG) as ModelName[]).filter((name) => CATALOG[name].head === name);

/** The model that a user's head asks for under `auto`, if it is not one that `auto` chooses by itself. */
export function modelAskedBy(headKind: string | undefined): ModelName | undefined {
  return TRAINED_MODELS.find((name) => name === headKind && name !== AUTO.screenshot);
}
