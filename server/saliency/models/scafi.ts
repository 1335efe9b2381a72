import { fuse } from '../fusion';
import type { Grid } from '../types';
import type { Model, Scene } from './model';
import { contrastPathway, semanticPathway } from './pathways';

type Pathway = (scene: Scene) => Promise<Grid>;

const BLUR = 0.025;

/** Equation 8: a semantic pathway fused with the contrast pathway. */
export function fusedWithContrast(semantic: Pathway): Model {
  return {
    blur: BLUR,
    async predict(scene) {
      const [map, sas, cas] = fuse(await semantic(scene), await contrastPathway(scene), scene.options.fusion);
      return { map, layers: { sas, cas } };
    },
  };
}

export function alone(layer: 'sas' | 'cas', pathway: Pathway): Model {
  return {
    blur: BLUR,
    async predict(scene) {
      const map = await pathway(scene);
      return { map, layers: { [layer]: map } };
    },
  };
}

export const scafi = fusedWithContrast(semanticPathway);
export const sas = alone('sas', semanticPathway);
export const cas = alone('cas', contrastPathway);
