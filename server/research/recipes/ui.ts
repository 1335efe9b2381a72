import { VIEWINGS } from '../../../common/models/catalog';
import { priorBlend, trainedUi } from '../../engine/models/ui';
import { DARK, ORIGINAL, wiped } from '../training/augmentation';
import { oneVersionEach } from '../training/batches';
import type { Recipe } from '../training/recipe';
import { uiLoss } from './ui-loss';
import { meanGazePriors, weightsOf } from './ui-priors';

/** Photos teach faces, text and objects: alone at first, then a few beside the screens, lest those be forgotten. */
const PHOTO_EPOCHS = 3;
const PHOTOS_PER_SCREEN = 0.7;

export default {
  trained: trainedUi,
  viewings: VIEWINGS,
  bySite: true,
  augmentations: [DARK, wiped('wiped', ORIGINAL), wiped('dark and wiped', DARK)],
  augmentsPhotos: false,
  movedCopies: 3,
  terms: { contrast: 0.25, colour: 0.5, veil: 2 },
  epochs: 30,
  batchSize: 4,
  dropout: 0.55,
  initialGain: 0.8,
  learningRate: (parameter) => (parameter === 'prior' ? 2e-4 : 2e-3),
  start: async (examples, folders) => ({ prior: await meanGazePriors(examples, folders) }),
  stages(examples, epochs) {
    const photos = examples.filter(({ isPhoto }) => isPhoto);
    const screens = examples.filter(({ isPhoto }) => !isPhoto);
    return [
      { name: 'photo epoch', examples: photos, epochs: photos.length ? PHOTO_EPOCHS : 0, draw: () => photos },
      {
        name: 'epoch',
        examples,
        epochs,
        draw(random) {
          const drawn = oneVersionEach(screens, random);
          return [...drawn, ...random.shuffled(photos).slice(0, PHOTOS_PER_SCREEN * drawn.length)];
        },
      },
    ];
  },
  context(example) {
    const [cues] = example.context;
    // What a place on a screen means must not be learnt from photos, so their x and y are hidden.
    const data = example.isPhoto ? cues.data.map((value, i) => (i % 4 < 2 ? value : 0)) : cues.data;
    return [{ ...cues, data }, priorBlend(weightsOf(example))];
  },
  loss: uiLoss,
} satisfies Recipe;
