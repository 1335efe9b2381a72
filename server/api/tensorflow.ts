/** Setting up TensorFlow.js, which training and the `tensorflow` runtime need. */
export {
  installTensorflow,
  isTensorflowInstalled,
  tensorflowEnvironment,
  tensorflowPath,
} from '../inference/runtimes/tensorflow-install';
