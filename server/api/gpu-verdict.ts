/** Apart from gpu.ts, so that the daemon can read the verdict without loading the engine. */
export { mayHaveGpu, readGpuVerdict, rememberGpuVerdict, type GpuVerdict } from '../inference/runtimes/gpu-verdict';
