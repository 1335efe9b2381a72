import type { Hooks } from '../../../common/attention/analysis';
import type { EngineSettings } from '../../../common/models/options';

export interface Training {
  /** The datasets that are trained on and scored. */
  folders: string[];
  /** Datasets of photos that are only trained on. */
  photos: string[];
  /** The part of each scored dataset that the head does not see. */
  holdout: number;
  /** Cross-validates in so many folds instead, and then trains the head on everything. */
  folds?: number;
  epochs?: number;
  seed: number;
  settings: EngineSettings;
  hooks: Hooks;
  log: (line: string) => void;
}

export interface TrainingResult {
  head: Uint8Array;
  /** Scores on images that the scoring head had not seen. */
  tables: string[];
  /** Deletes the checkpoints, once the head is safe. */
  forget?: () => Promise<unknown>;
}
