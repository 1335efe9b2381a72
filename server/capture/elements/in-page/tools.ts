import { memo } from '../../../../common/base/maps';
import { around } from '../../../../common/geometry/around';
import { intersect } from '../../../../common/geometry/boxes';
import { withoutTokens } from '../../../../common/pages/tokens';
import { createGrid, split } from './geometry';
import { createCensus } from './census';
import { createClips } from './clips';
import { createColours } from './colours';
import { createHitTester } from './hits';
import { classify } from './kinds';
import { labelOf } from './labels';
import { createPaint } from './paint';
import { createRoles } from './roles';
import { createNamer } from './selectors';
import { contentBoxOf, createShaper } from './shapes';
import { findSurfaces } from './surfaces';
import { createSurveyor } from './surveyor';
import { createTraits } from './traits';
import { allElements, createTree } from './tree';
import { createProbe } from './visibility';

/** The functions of this folder run in the page, so each reaches the others only through this object. */
export const TOOLS = {
  allElements,
  around,
  classify,
  contentBoxOf,
  createCensus,
  createClips,
  createColours,
  createGrid,
  createHitTester,
  createNamer,
  createPaint,
  createProbe,
  createRoles,
  createShaper,
  createSurveyor,
  createTraits,
  createTree,
  findSurfaces,
  intersect,
  labelOf,
  memo,
  split,
  withoutTokens,
};

export type Tools = typeof TOOLS;
