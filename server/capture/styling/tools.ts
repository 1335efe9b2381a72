import type { Frame } from 'playwright-core';
import { TOOLS } from '../elements/in-page/tools';
import { send } from '../in-page/send';
import { watchLayout } from './layout';
import { readLook } from './look';
import { readPageStyle } from './palette';
import { countMatches } from './selectors';
import { createStyleTree } from './tree';

export const sendTools = (frame: Frame) =>
  send(frame, { ...TOOLS, countMatches, createStyleTree, readLook, readPageStyle, watchLayout });
