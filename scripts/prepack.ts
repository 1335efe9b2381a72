import { packagePath } from '../server/base/paths';
import { copyOnnxRuntime } from './build/onnx-runtime';
import { TARGETS } from './build/targets';
import { runScript } from './shell';

// A tarball is installed on other platforms than its builder's, so it holds the native runtime of each.
runScript(() => copyOnnxRuntime(packagePath('dist'), TARGETS));
