import type { Frame, JSHandle } from 'playwright-core';

type Functions = Record<string, (...args: never[]) => unknown>;

/**
 * Puts functions into a frame, and leaves nothing in its global scope. They arrive as source text, so none may use
 * anything from its module's scope: each gets the others as arguments.
 */
export function send<T extends Functions>(frame: Frame, functions: T): Promise<JSHandle<T>> {
  return frame.evaluateHandle(sourceOf(functions));
}

/** An expression that gives an object with these functions. */
export function sourceOf(functions: Functions): string {
  const members = Object.entries(functions).map(([name, tool]) => `${name}: ${tool.toString()}`);
  // esbuild wraps inner functions in `__name` when it is told to keep names, as by tsx.
  return `((__name) => ({ ${members.join(', ')} }))((named) => named)`;
}
