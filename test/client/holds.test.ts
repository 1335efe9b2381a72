import { expect, onTestFinished, test, vi } from 'vitest';
import { Holds } from '../../client/daemon/holds';

test('a thing is released once, a little after the last holder lets go', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const release = vi.fn();
  const holds = new Holds(release);
  holds.hold()();
  vi.advanceTimersByTime(1000);
  const [view, check] = [holds.hold(), holds.hold()];
  check();
  vi.advanceTimersByTime(3_600_000);
  expect(release).not.toHaveBeenCalled();
  view();
  vi.advanceTimersByTime(60_000);
  expect(release).toHaveBeenCalledOnce();
});
