import { signal, type Signal } from '@preact/signals';
import type { FromView } from '../../common/protocol/view';

const host = acquireVsCodeApi<Record<string, unknown>>();

export function send(message: FromView): void {
  host.postMessage(message);
}

export function remember(key: string, value: unknown): void {
  host.setState({ ...host.getState(), [key]: value });
}

/** A signal that outlasts a hidden tab and a window reload. */
export function persisted<T>(key: string, initial: T): Signal<T> {
  const value = signal((host.getState()?.[key] as T | undefined) ?? initial);
  value.subscribe((next) => remember(key, next));
  return value;
}
