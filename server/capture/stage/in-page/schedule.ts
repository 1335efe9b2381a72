/** What a page's scripts have planned. */
export interface Plans {
  /** A timer that has not yet repeated is due soon. */
  isDue: boolean;
  /** The same for one that is due at any time. */
  expects: boolean;
  /** A timer repeats, or a socket or worker may send a message. */
  listens: boolean;
  /** A script asks for animation frames. */
  animates: boolean;
  /** The longest delay among the timers that are short enough to drive an animation, in milliseconds. */
  beat: number;
}

/** Wraps the timers, frames and messages of a page, to know what is to come and to hold it back. It must run before the page's scripts. */
export function watchSchedule(onRun: () => void) {
  const SOON_MS = 3000;
  const LONGEST_BEAT_MS = 500;
  const { setTimeout, setInterval, clearTimeout, requestAnimationFrame, cancelAnimationFrame } = globalThis;
  const timers = new Map<number, { delay: number; repeats: boolean; isSoon: boolean }>();
  const frames = new Set<number>();
  /** By the text of a callback. One that sets itself again and again is a clock or a poll, and no step of the loading. */
  const histories = new Map<string, { runs: number; ms: number }>();
  let hasChannel = false;
  let held: Map<unknown, () => void> | undefined;

  function gate(key: unknown, task: () => void): void {
    if (held) return void held.set(key, task);
    onRun();
    task();
  }

  const wrap = (native: typeof setTimeout, isInterval: boolean) =>
    function (callback: TimerHandler, ms?: number, ...args: unknown[]): number {
      if (typeof callback !== 'function') return native(callback, ms);
      const delay = Number(ms) || 0;
      const key = `${Function.prototype.toString.call(callback).slice(0, 200)} ${callback.name || Math.round(delay / 500)}`;
      const history = histories.get(key) ?? histories.set(key, { runs: 0, ms: 0 }).get(key)!;
      const run = () => {
        if (!(isInterval ? timers.has(id) : timers.delete(id))) return;
        history.runs++;
        history.ms += delay;
        Reflect.apply(callback, window, args);
      };
      const id = Number(native(() => gate(run, run), delay));
      const repeats = isInterval || history.runs >= 2;
      timers.set(id, { delay, repeats, isSoon: !repeats && history.ms + delay <= SOON_MS });
      return id;
    };
  const clear = (id: number) => (timers.delete(Number(id)), clearTimeout(id));
  Object.assign(window, {
    setTimeout: wrap(setTimeout, false),
    setInterval: wrap(setInterval as typeof setTimeout, true),
    clearTimeout: clear,
    clearInterval: clear,
    requestAnimationFrame(callback: FrameRequestCallback): number {
      const id = requestAnimationFrame((time) => gate(id, () => frames.delete(id) && callback(time)));
      frames.add(id);
      return id;
    },
    cancelAnimationFrame: (id: number) => (frames.delete(id), cancelAnimationFrame(id)),
  });

  function holdMessage(event: Event): void {
    if (!held) return;
    event.stopImmediatePropagation();
    const { data, origin, lastEventId } = event as MessageEvent<unknown>;
    const channel = event.target!;
    held.set(event, () => channel.dispatchEvent(new MessageEvent('message', { data, origin, lastEventId })));
  }
  for (const name of ['WebSocket', 'EventSource', 'Worker'] as const) {
    const construct = (native: new () => EventTarget, args: unknown[], subclass: new () => EventTarget) => {
      const channel = Reflect.construct(native, args, subclass) as EventTarget;
      hasChannel = true;
      channel.addEventListener('message', holdMessage);
      return channel;
    };
    Object.assign(window, { [name]: new Proxy(window[name] as unknown as new () => EventTarget, { construct }) });
  }

  return {
    plans(): Plans {
      const all = [...timers.values()];
      return {
        isDue: all.some(({ isSoon }) => isSoon),
        expects: all.some(({ repeats }) => !repeats),
        listens: hasChannel || all.length > 0,
        animates: frames.size > 0,
        beat: all.reduce((beat, { delay }) => (delay > LONGEST_BEAT_MS ? beat : Math.max(beat, delay, 1)), 0),
      };
    },
    hold: () => void (held ??= new Map()),
    release(): void {
      const tasks = [...(held?.values() ?? [])];
      held = undefined;
      for (const task of tasks) queueMicrotask(task);
    },
    /** What has repeated so far may run afresh, as when a scroll starts the next entrance. */
    forget: () => histories.clear(),
  };
}
