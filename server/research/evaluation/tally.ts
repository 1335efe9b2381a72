import type { Analysis } from '../../../common/attention/analysis';
import { estimate, type Estimate } from '../metrics/interval';
import type { Metric } from '../metrics/names';
import { scoreOrder, type OrderScore } from '../metrics/order';
import type { Scores } from '../metrics/score';
import { calibrationOf, seenSamples, type Calibration, type SeenSample } from '../metrics/seen';
import { scanpathsOf, type Stimulus } from './dataset';
import { BLURS } from './sweep';

export interface Row {
  name: string;
  reference: boolean;
  scores: Partial<Record<Metric, Estimate>>;
  /** Shuffled AUC under each blur. */
  sweep?: (Estimate & { blur: number })[];
  /** The calibration of "seen by", for a model that gives it. */
  seen?: Calibration;
  order?: OrderScore;
  images: (Scores & { image: string })[];
}

/** One row's scores, as they come in. */
export class Tally {
  private readonly images: Row['images'] = [];
  private readonly sweeps: number[][] = [];
  private readonly boxes: SeenSample[] = [];
  private readonly order: OrderScore = { pairs: 0, right: 0 };

  constructor(
    private readonly name: string,
    private readonly reference: boolean,
  ) {}

  add(image: Stimulus, scores: Scores, sweep?: number[]): void {
    this.images.push({ image: image.name, ...scores });
    if (sweep) this.sweeps.push(sweep);
  }

  addAnalysis(image: Stimulus, analysis: Analysis): void {
    const scanpaths = scanpathsOf(image);
    this.boxes.push(...seenSamples(analysis, scanpaths));
    const { pairs, right } = scoreOrder(analysis, scanpaths);
    this.order.pairs += pairs;
    this.order.right += right;
  }

  row(metrics: readonly Metric[]): Row {
    const { name, reference, images } = this;
    const scores: Row['scores'] = {};
    for (const metric of metrics) scores[metric] = estimate(images.map((image) => image[metric] ?? NaN));
    const sweep = BLURS.flatMap((blur, step) => {
      const sauc = estimate(this.sweeps.map((values) => values[step]));
      return sauc ? [{ blur, ...sauc }] : [];
    });
    const [seen, order] = [calibrationOf(this.boxes), this.order.pairs ? this.order : undefined];
    return { name, reference, scores, sweep: sweep.length ? sweep : undefined, seen, order, images };
  }
}
