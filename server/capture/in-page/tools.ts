import type { Frame, JSHandle } from 'playwright-core';
import { contains, intersect } from '../../../common/geometry/boxes';
import { classify, labelOf } from './kinds';
import { createNamer } from './selectors';
import { freeze, loadAssets } from './settle';
import { survey } from './survey';
import { createTree } from './tree';
import { createProbe, isOpaque } from './visibility';

/**
 * The functions of this folder run in the page, where they arrive as source text. So none may use anything
 * from its module's scope: each gets the others as arguments.
 */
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

/** Leaves nothing in the page's global scope. */
export function sendTools(frame: Frame): Promise<JSHandle<Tools>> {
  const members = Object.entries(TOOLS).map(([name, tool]) => `${name}: ${tool.toString()}`);
  // esbuild wraps inner functions in `__name` when it is told to keep names, as by tsx.
  return frame.evaluateHandle(`((__name) => ({ ${members.join(', ')} }))((named) => named)`);
}
