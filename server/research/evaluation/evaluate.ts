import type { Analysis } from '../../../common/attention/analysis';
import { SaliencyError } from '../../../common/base/errors';
import type { Grid } from '../../../common/geometry/types';
import type { Viewing } from '../../../common/models/catalog';
import { METRICS, type Metric } from '../metrics/names';
import { scoreMap } from '../metrics/score';
import type { Dataset, Stimulus } from './dataset';
import { GroundTruth } from './ground-truth';
import { sweepBlur } from './sweep';
import { Tally, type Row } from './tally';

/** A source of maps, which gets one row of the table. Maps may have any size, and are stretched over their image. */
export interface Predictor {
  name: string;
  mapOf(image: Stimulus): Grid | Promise<Grid>;
  /** The map before its blur. Where this is given, and sAUC is scored, the row has a sweep over blur. */
  unblurredOf?(image: Stimulus, map: Grid): Grid | Promise<Grid>;
  /** Where this is given, the row also scores the hotspots' order and "seen by". */
  analysisOf?(image: Stimulus): Promise<Analysis>;
  /** An image that any predictor was trained on is left out of every row. */
  wasTrainedOn?(image: Stimulus): Promise<boolean>;
}

export interface EvaluationOptions {
  /** By default all. */
  metrics?: readonly Metric[];
  /** The images to score, by default all. The whole dataset still gives the shuffled fixations and the mean map. */
  images?: readonly Stimulus[];
  /** Adds the rows of the mean map and of the viewers' agreement. By default true. */
  references?: boolean;
  onImage?: (image: Stimulus) => void;
}

export interface Evaluation {
  dataset: string;
  sigma: number;
  viewing: Viewing;
  /** How many images were scored, and how many were left out because a head was trained on them. */
  scored: number;
  trainedOn: number;
  metrics: readonly Metric[];
  rows: Row[];
  notes: string[];
}

/** Scores predictors image by image, so that they can share work on an image and no map is kept. */
export async function evaluate(
  dataset: Dataset,
  predictors: readonly Predictor[],
  { metrics = METRICS, images = dataset.images, references = true, onImage }: EvaluationOptions = {},
): Promise<Evaluation> {
  const groundTruth = new GroundTruth(dataset);
  const tallies = predictors.map(({ name }) => new Tally(name, false));
  const meanMap = new Tally('Mean map', true);
  const agreement = new Tally('Viewers’ agreement', true);

  let scored = 0;
  const sweeping = metrics.includes('sauc');
  let upcoming = predict(predictors, images[0], sweeping);
  for (const [index, image] of images.entries()) {
    const predictions = await upcoming;
    // The next image is read and decoded while this one is scored.
    upcoming = predict(predictors, images.at(index + 1), sweeping);
    if (predictions) {
      scored++;
      const truth = groundTruth.of(image);
      predictions.forEach(({ map, unblurred, analysis }, row) => {
        if (analysis) tallies[row].addAnalysis(image, analysis);
        tallies[row].add(image, scoreMap(map, truth, metrics), unblurred && sweepBlur(unblurred, image, groundTruth));
      });
      const blind = references && groundTruth.meanMap(image);
      if (blind) meanMap.add(image, scoreMap(blind, truth, metrics));
      const halves = references && groundTruth.splitViewers(image, truth);
      if (halves) agreement.add(image, scoreMap(halves.map, halves.truth, metrics));
    }
    onImage?.(image);
  }

  const { name, sigma, viewing, notes } = dataset;
  if (scored === 0) {
    const cause = images.length ? `the model was trained on all ${images.length} images` : 'no image has fixations';
    throw new SaliencyError('input', `${name}: nothing is left to score, since ${cause}`);
  }
  const trainedOn = images.length - scored;
  const rows = [...tallies, meanMap, agreement].map((tally) => tally.row(metrics)).filter((row) => row.images.length);
  const leftOut = trainedOn
    ? [`${trainedOn} of ${images.length} images were used in training, and were left out.`]
    : [];
  return { dataset: name, sigma, viewing, scored, trainedOn, metrics, rows, notes: [...notes, ...leftOut] };
}

async function predict(predictors: readonly Predictor[], image: Stimulus | undefined, sweeping: boolean) {
  if (!image) return undefined;
  for (const predictor of predictors) if (await predictor.wasTrainedOn?.(image)) return undefined;
  const predictions = [];
  for (const predictor of predictors) {
    const map = await predictor.mapOf(image);
    if (!map.values.every(Number.isFinite)) {
      throw new SaliencyError('input', `${image.path}: the map of ${predictor.name} holds values that are not finite`);
    }
    const unblurred = sweeping ? await predictor.unblurredOf?.(image, map) : undefined;
    predictions.push({ map, unblurred, analysis: await predictor.analysisOf?.(image) });
  }
  return predictions;
}
