import type { ModelName } from '../choices';
import { mlnet } from './mlnet';
import type { Model } from './model';
import { sasn, sca } from './sca';
import { cas, sas, scafi } from './scafi';
import { ui } from './ui';

export const REGISTRY: Record<ModelName, Model> = { ui, scafi, sas, cas, sca, sasn, mlnet };
