export const LIMITS = ['minSeen', 'minShare', 'maxShare', 'minDensity', 'maxRank', 'outranks', 'maxDrop'] as const;
export type Limit = (typeof LIMITS)[number];
