import { sasnReadOut } from '../../networks/sasn';
import { toInput } from '../../networks/vgg';
import { mapGrid, resize, scaleToPeak } from '../grid';
import { resizePixels } from '../pixels';
import { toGrid, type Model, type Scene } from './model';
import { alone, fusedWithContrast } from './scafi';
import { headSpecOf, runTrained, type Trained } from './trained';

export const trainedSasn: Trained = {
  readOut: sasnReadOut,
  inputs: ({ pixels }) => [toInput(resizePixels(pixels, { width: 320, height: 240 }))],
};

async function sasnPathway(scene: Scene) {
  const [map] = await scene.once('sasn', async () => {
    const [density] = await runTrained(scene, trainedSasn);
    // A density is far more peaked than CAS. Its root ranks places alike, and leaves CAS a say.
    return [scaleToPeak(resize(mapGrid(toGrid(density), Math.sqrt), scene.mapSize))];
  });
  return map;
}

const head = headSpecOf(trainedSasn);
export const sca: Model = { ...fusedWithContrast(sasnPathway), head };
export const sasn: Model = { ...alone('sas', sasnPathway), head };
