import type { ModelName } from '../../common/models/catalog';
import type { Model } from './parts/model';

/** Each model of the catalog is the default export of the file with its name. */
export async function loadModel(name: ModelName): Promise<Model> {
  return ((await import(`./models/${name}.ts`)) as { default: Model }).default;
}
