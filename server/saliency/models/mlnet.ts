import { mlnetReadOut } from '../../networks/mlnet';
import { toInput } from '../../networks/vgg';
import { resize } from '../grid';
import { fitArea, resizePixels } from '../pixels';
import { toGrid, type Model } from './model';
import { headSpecOf, runTrained, withPrior, type Trained } from './trained';

const AREA = 320 * 240;

export const trainedMlnet: Trained = {
  readOut: mlnetReadOut,
  inputs: ({ pixels }) => [toInput(resizePixels(pixels, fitArea(pixels, AREA)))],
};

export const mlnet: Model = {
  blur: 0.02,
  head: headSpecOf(trainedMlnet),
  async predict(scene) {
    const [map, prior] = await scene.once('mlnet', async () =>
      (await runTrained(scene, trainedMlnet)).map((output) => resize(toGrid(output), scene.mapSize)),
    );
    return withPrior(map, prior);
  },
};
