import { scaleToPeak } from '../../../common/geometry/grid';
import type { Grid } from '../../../common/geometry/types';
import { renderReport } from '../../api/reports/document';
import { embed, Figure } from '../../api/reports/figure';
import { renderPicture } from '../../images/render';
import { density } from '../metrics/fixations';
import { LOWER_IS_BETTER, METRIC_TITLES, type Metric } from '../metrics/names';
import { BlurCurves } from './blur-curves';
import type { Dataset, Stimulus } from './dataset';
import type { Evaluation, Predictor } from './evaluate';
import { scoringSize } from './ground-truth';
import { calibrationTables, describe, footnotes, tableCells } from './table';
import type { Row } from './tally';

const EXAMPLES = 4;
const PICTURE_WIDTH = 480;
const STYLE = `
svg { max-width: 56rem; overflow: visible; }
td { white-space: nowrap; }
h3 { font-size: 1rem; font-weight: 400; margin: 0; }
.pictures img { max-height: 22rem; }
`;

/** The table and blur curves of every row, and the first row's best and worst images beside human gaze. */
export async function evaluationReport(evaluation: Evaluation, dataset: Dataset, first: Predictor): Promise<string> {
  const { rows, metrics } = evaluation;
  const swept = rows.filter(({ sweep }) => sweep);
  const metric = metrics.includes('cc') ? 'cc' : metrics[0];
  const { best, worst } = extremes(rows[0], metric);

  const examples = async (title: string, scored: Row['images']) => {
    const figures = [];
    for (const scores of scored) {
      const image = dataset.images.find(({ name }) => name === scores.image);
      const score = `${METRIC_TITLES[metric]} ${scores[metric]?.toFixed(3)}`;
      if (image) figures.push(await example(image, score, dataset.sigma, first));
    }
    return figures.length > 0 && [<h2>{`${title} for ${first.name}`}</h2>, ...figures];
  };

  return renderReport(
    `Saliency scores on ${dataset.name}`,
    <>
      <p class="muted">{describe(evaluation)}</p>
      <Table cells={tableCells(evaluation)} muted={rows.map(({ reference }) => reference)} />
      <p class="muted">{footnotes(evaluation).join(' ')}</p>
      {calibrationTables(evaluation).map(({ title, cells }) => (
        <section>
          <h3>{title}</h3>
          <Table cells={cells} />
        </section>
      ))}
      {swept.length > 0 && [<h2>Shuffled AUC against blur</h2>, <BlurCurves rows={swept} />]}
      {await examples('Best images', best)}
      {await examples('Worst images', worst)}
    </>,
    STYLE,
  );
}

function Table({ cells: [header, ...body], muted = [] }: { cells: string[][]; muted?: boolean[] }) {
  return (
      <table>
        <thead>
          <tr>
            {header.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {body.map(([name, ...cells], index) => (
            <tr class={muted[index] ? 'muted' : undefined}>
              <th scope="row">{name}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
  );
}

function extremes({ images }: Row, metric: Metric) {
  const sign = LOWER_IS_BETTER.includes(metric) ? 1 : -1;
  const ranked = images
    .filter((scores) => Number.isFinite(scores[metric]))
    .sort((a, b) => sign * ((a[metric] ?? 0) - (b[metric] ?? 0)));
  const best = ranked.splice(0, Math.min(EXAMPLES, Math.ceil(ranked.length / 2)));
  return { best, worst: ranked.reverse().slice(0, EXAMPLES) };
}

async function example(image: Stimulus, score: string, sigma: number, predictor: Predictor) {
  const figure = async (caption: string, map?: Grid) => {
    const png = await renderPicture(image.path, undefined, map && { grid: scaleToPeak(map), look: 'overlay' });
    return <Figure src={await embed(png, PICTURE_WIDTH)} caption={caption} />;
  };
  return (
    <section>
      <h3>
        {image.name} <span class="muted">{score}</span>
      </h3>
      <div class="pictures">
        {await figure('Image')}
        {await figure('Human gaze', density(image, scoringSize(image), sigma))}
        {await figure('Prediction', await predictor.mapOf(image))}
      </div>
    </section>
  );
}
