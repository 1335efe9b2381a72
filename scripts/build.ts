import { build } from './build/steps';
import { runScript } from './shell';

runScript(build);
