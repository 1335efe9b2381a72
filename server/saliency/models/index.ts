import type { ModelName } from '../choices';
import type { Model } from './model';
import { cas, sas, scafi } from './scafi';

export const REGISTRY = { scafi, sas, cas } as Record<ModelName, Model>;
