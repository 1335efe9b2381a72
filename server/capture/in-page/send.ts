import type { Frame, JSHandle } from 'playwright-core';

/**
 * Puts functions into a frame, and leaves nothing in its global scope. They arrive as source text, so none may use
 * anything from its module's scope: each gets the others as arguments.
 */
export function send<T extends Record<string, (...args: never[]) => unknown>>(
  frame: Frame,
  functions: T,
): Promise<JSHandle<T>> {
  const members = Object.entries(functions).map(([name, tool]) => `${name}: ${tool.toString()}`);
  // esbuild wraps inner functions in `__name` when it is told to keep names, as by tsx.
  return frame.evaluateHandle(`((__name) => ({ ${members.join(', ')} }))((named) => named)`);
}
