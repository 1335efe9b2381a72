import type { Frame, JSHandle } from 'playwright-core';
import { contains, intersect } from '../../../common/geometry/boxes';
import { classify, labelOf } from './kinds';
import { createNamer } from './selectors';
import { send } from './send';
import { freeze, loadAssets } from './settle';
import { survey } from './survey';
import { createTree } from './tree';
import { createProbe, isOpaque } from './visibility';

const TOOLS = {
  classify,
  contains,
  createNamer,
  createProbe,
  createTree,
  freeze,
  intersect,
  isOpaque,
  labelOf,
  loadAssets,
  survey,
};

export type Tools = typeof TOOLS;

export function sendTools(frame: Frame): Promise<JSHandle<Tools>> {
  return send(frame, TOOLS);
}
