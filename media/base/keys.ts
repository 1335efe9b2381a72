export type Keys = Record<string, (() => void) | undefined>;

export const ARROWS: Record<string, [dx: number, dy: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A key that does something here does nothing else, in the view or the workbench. */
export function runKey(event: KeyboardEvent, action: (() => void) | undefined): void {
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
