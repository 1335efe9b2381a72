import { mapGrid, resize, scaleToPeak } from '../../../common/geometry/grid';
import { resizePixels } from '../../images/pixels';
import { sasnReadOut } from '../../inference/networks/sasn';
import { toInput } from '../../inference/networks/vgg';
import { alone } from '../parts/fused';
import { toGrid, type Screenful } from '../parts/model';
import { runTrained, type Trained } from '../parts/trained';

export const trainedSasn: Trained = {
  readOut: sasnReadOut,
  inputs: ({ pixels }) => [toInput(resizePixels(pixels, { width: 320, height: 240 }))],
};

export async function sasnPathway(screenful: Screenful) {
  const [map] = await screenful.once('sasn', async () => {
    const [density] = await runTrained(screenful, trainedSasn);
    // A density is far more peaked than CAS. Its root ranks places alike, and leaves CAS a say.
    return [scaleToPeak(resize(mapGrid(toGrid(density), Math.sqrt), screenful.mapSize))];
  });
  return map;
}

export default alone('sas', sasnPathway);
