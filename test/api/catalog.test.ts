import { expect, it } from 'vitest';
import { IMAGE_EXTENSIONS } from '../../common/base/image-files';
import { CATALOG, CHOICES, MODELS, TRAINED_MODELS, VIEWINGS, type ModelName } from '../../common/models/catalog';
import { DEVICES, DIRECTIONS, FUSIONS, PRECISIONS, RUNTIMES, SAS_WEIGHTS } from '../../common/models/options';
import { contributes } from '../../package.json';
import { loadModel } from '../../server/engine/registry';
import { builtInHeadPath, readHead } from '../../server/inference/weights/head-file';

const settings = Object.assign({}, ...contributes.configuration.map(({ properties }) => properties));

it.each(
  Object.entries({
    model: MODELS,
    viewing: VIEWINGS,
    sasWeights: SAS_WEIGHTS,
    fusion: FUSIONS,
    direction: ['', ...DIRECTIONS],
    device: DEVICES,
    runtime: RUNTIMES,
    precision: PRECISIONS,
  }),
)('offers every %s in the settings', (name, values) => expect(settings[`saliency.${name}`].enum).toEqual(values));

it('describes the models in the settings as the catalog does', () => {
  expect(settings['saliency.model'].enumDescriptions).toEqual(MODELS.map((model) => CHOICES[model].description));
});

it('names the same image files everywhere in the manifest', () => {
  const lists = JSON.stringify(contributes).match(/png[|,][\w|,]+/g)!;
  expect(new Set(lists.map((list) => list.replaceAll('|', ',')))).toEqual(new Set([IMAGE_EXTENSIONS.join()]));
});

it.each(Object.keys(CATALOG) as ModelName[])('has the code of %s', async (name) => {
  expect((await loadModel(name)).predict).toBeTypeOf('function');
});

it.each(TRAINED_MODELS)('has the recipe of %s, and a head that lists its training images', async (name) => {
  const { default: recipe } = await import(`../../server/research/recipes/${name}.ts`);
  expect(recipe.trained.readOut.kind).toBe(name);
  expect((await readHead(builtInHeadPath(name))).images).not.toEqual([]);
});
