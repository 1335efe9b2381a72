import type { Grid } from '../../../common/geometry/types';
import { fuse } from './fusion';
import type { Model, Screenful } from './model';
import { contrastPathway } from './pathways';

type Pathway = (screenful: Screenful) => Promise<Grid>;

/** Equation 8: a semantic pathway fused with the contrast pathway. */
export function fusedWithContrast(semantic: Pathway): Model {
  return {
    async predict(screenful) {
      const [map, sas, cas] = fuse(
        await semantic(screenful),
        await contrastPathway(screenful),
        screenful.options.fusion,
      );
      return { map, layers: { sas, cas } };
    },
  };
}

export function alone(layer: 'sas' | 'cas', pathway: Pathway): Model {
  return {
    async predict(screenful) {
      const map = await pathway(screenful);
      return { map, layers: { [layer]: map } };
    },
  };
}
