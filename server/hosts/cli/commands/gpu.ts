import { Command } from 'commander';
import { AUTO } from '../../../../common/models/catalog';
import { weightsOption } from '../terminal/flags';
import { terminalHooks } from '../terminal/progress';

export const gpuCommand = new Command('gpu')
  .description('check that the GPU agrees with the CPU, and time each model on both')
  .addOption(weightsOption())
  .option('--json', 'print JSON, one line a model')
  .action(async ({ weights, json }: { weights?: string; json?: boolean }) => {
    const { compareDevices, GPU_MODELS, LARGEST_SHARE_GAP, verdictOf } = await import('../../../api/gpu');
    const { rememberGpuVerdict } = await import('../../../api/gpu-verdict');
    for await (const row of compareDevices(GPU_MODELS, weights, terminalHooks())) {
      const { model, gpuMs, cpuMs, shareGap } = row;
      const agrees = shareGap <= LARGEST_SHARE_GAP;
      if (!agrees) process.exitCode = 1;
      if (model === AUTO.screenshot) await rememberGpuVerdict(verdictOf(row));
      const times = `GPU ${gpuMs.toFixed(1).padStart(6)} ms   CPU ${cpuMs.toFixed(1).padStart(6)} ms`;
      const agreement = `shares ${agrees ? 'agree to' : 'DIFFER by'} ${(100 * shareGap).toFixed(2)} points`;
      console.log(json ? JSON.stringify({ ...row, agrees }) : `${model.padEnd(6)} ${times}   ${agreement}`);
    }
  });
