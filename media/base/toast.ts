import { signal } from '@preact/signals';

const SHOWN_MS = 3000;

/** A short confirmation, which goes by itself. */
export const toast = signal('');

let timer: number | undefined;

export function showToast(text: string): void {
  toast.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toast.value = ''), SHOWN_MS);
}
