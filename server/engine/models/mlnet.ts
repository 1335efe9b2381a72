import { resize } from '../../../common/geometry/grid';
import { fitArea, resizePixels } from '../../images/pixels';
import { mlnetReadOut } from '../../inference/networks/mlnet';
import { toInput } from '../../inference/networks/vgg';
import { toGrid, type Model } from '../parts/model';
import { runTrained, withPrior, type Trained } from '../parts/trained';

const AREA = 320 * 240;

export const trainedMlnet: Trained = {
  readOut: mlnetReadOut,
  inputs: ({ pixels }) => [toInput(resizePixels(pixels, fitArea(pixels, AREA)))],
};

export default {
  async predict(screenful) {
    const [map, prior] = await screenful.once('mlnet', async () =>
      (await runTrained(screenful, trainedMlnet)).map((output) => resize(toGrid(output), screenful.mapSize)),
    );
    return withPrior(map, prior);
  },
} satisfies Model;
