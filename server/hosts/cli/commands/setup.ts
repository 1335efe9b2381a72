import { Argument, Command } from 'commander';
import { installTensorflow, isTensorflowInstalled, tensorflowPath } from '../../../api/tensorflow';

export const setupCommand = new Command('setup')
  .description('install TensorFlow.js, which training and --runtime tensorflow need, in your cache')
  .addArgument(new Argument('<part>').choices(['tensorflow']))
  .option('--cuda', 'install it again, with the CUDA libraries (several GB)')
  .action((_part: string, { cuda = false }: { cuda?: boolean }) => {
    if (cuda || !isTensorflowInstalled()) installTensorflow(cuda, console.error);
    console.log(`TensorFlow.js is set up in ${tensorflowPath()}`);
  });
