// A page's time, which moves only when it is told to: timers, animation frames, Date and performance.now.
import { setImmediate } from 'node:timers/promises';

import { define, type PageWindow, reportException } from './internals.js';

const EPSILON = 1e-3; // milliseconds; KN_TIME_EPSILON
const EPOCH = Date.UTC(2025, 0, 1); // the date at time 0

// As in browsers, a chain of timers this deep waits at least this long for each more.
const FREE_NESTING = 5;
const LEAST_NESTED_DELAY = 4;

interface Timer {
  readonly id: number;
  readonly due: number;
  readonly depth: number;
  readonly run: () => unknown;
  isCancelled?: boolean;
}

export class Clock {
  /** Milliseconds since the page began to load. */
  now = 0;
  /** Called after the callbacks of each animation frame. */
  afterTick = (): void => {};

  #ticks = 0;
  #lastId = 0;
  #depth = 0; // of the running timer
  readonly #queue: Timer[] = []; // the next one due is last
  readonly #timers = new Map<number, Timer>();
  readonly #frameCallbacks = new Map<number, FrameRequestCallback>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(
    private readonly window: PageWindow,
    private readonly tickRate: number,
  ) {
    this.#installTimers();
    this.#installFrames();
    this.#installDate();
  }

  /** Time stands still until this real work is done. */
  hold<Result>(work: Promise<Result>): Promise<Result> {
    const done: Promise<unknown> = work.catch(() => {}).then(() => this.#pending.delete(done));
    this.#pending.add(done);
    return work.then(); // a promise that nothing handles yet, so that the page's neglect of it shows
  }

  /** Runs a task as soon as the present one is over. A chain of them moves on in time, like one of timers. */
  post(task: () => unknown): void {
    this.#schedule(++this.#lastId, 0, task);
  }

  /** Posts a task for the outcome of real work. */
  postAfter<Result>(work: Promise<Result>, done: (result: Result) => void, failed: (error: unknown) => void): void {
    // Its place in the queue is taken now, so that tasks run in the order asked for, however long each one's work took.
    let task: () => void;
    void this.hold(
      work.then(
        (result) => (task = () => done(result)),
        (error) => (task = () => failed(error)),
      ),
    );
    this.#insert({ id: ++this.#lastId, due: this.now, depth: this.#depth, run: () => task() });
  }

  /** Waits for every promise that can settle without time passing. */
  async settle(): Promise<void> {
    await setImmediate();
    while (this.#pending.size > 0) {
      await Promise.all(this.#pending);
      await setImmediate();
    }
  }

  /** Runs some of the page's code, and reports what it throws. */
  attempt(task: () => unknown): void {
    try {
      task();
    } catch (error) {
      reportException(this.window, error);
    }
  }

  /** The same, with whatever follows from its promises. */
  async run(task: () => unknown): Promise<void> {
    this.attempt(task);
    await this.settle();
  }

  /** Runs the timers that are due by now. */
  async runTimers(): Promise<void> {
    while ((this.#queue.at(-1)?.due ?? Infinity) <= this.now + EPSILON) {
      const timer = this.#queue.pop()!;
      if (timer.isCancelled) continue;
      this.#timers.delete(timer.id);
      this.#depth = timer.depth;
      await this.run(timer.run);
      this.#depth = 0;
    }
  }

  /** Runs all that is due before a time. With `isInclusive`, what is due at that time too. */
  async advance(time: number, isInclusive: boolean): Promise<void> {
    for (;;) {
      const tickTime = (this.#ticks * 1000) / this.tickRate;
      const timerTime = this.#queue.at(-1)?.due ?? Infinity;
      const isTick = tickTime <= timerTime + EPSILON;
      const next = isTick ? tickTime : timerTime;
      if (next > time + (isInclusive ? EPSILON : -EPSILON)) break;
      this.now = Math.max(this.now, next);
      await this.runTimers();
      if (isTick) await this.#tick();
    }
    this.now = Math.max(this.now, time);
  }

  async #tick(): Promise<void> {
    this.#ticks++;
    const last = this.#lastId; // what is requested from here on is for the next frame
    for (const [id, callback] of this.#frameCallbacks) {
      if (id > last) break;
      this.#frameCallbacks.delete(id);
      await this.run(() => callback(this.now));
    }
    this.afterTick();
    if (this.#pending.size > 0) await this.settle();
  }

  #insert(timer: Timer): void {
    this.#queue.splice(this.#queue.findLastIndex((other) => other.due > timer.due) + 1, 0, timer);
    this.#timers.set(timer.id, timer);
  }

  #schedule(id: number, delay: number, run: () => unknown): void {
    const least = this.#depth > FREE_NESTING ? LEAST_NESTED_DELAY : 0;
    this.#insert({ id, due: this.now + Math.max(delay, least), depth: this.#depth + 1, run });
  }

  #installTimers(): void {
    const { window } = this;
    const start = (repeats: boolean, handler: unknown, delay: number, values: unknown[]): number => {
      const id = ++this.#lastId;
      const run = (): void => {
        if (repeats) this.#schedule(id, delay | 0, run);
        if (typeof handler === 'function') handler.apply(window, values);
        else window.eval(String(handler));
      };
      this.#schedule(id, delay | 0, run);
      return id;
    };
    const cancel = (id: number): void => {
      const timer = this.#timers.get(Number(id));
      if (timer) timer.isCancelled = true;
      this.#timers.delete(Number(id));
    };
    define(window, {
      setTimeout: (handler: unknown, delay: number, ...values: unknown[]) => start(false, handler, delay, values),
      setInterval: (handler: unknown, delay: number, ...values: unknown[]) => start(true, handler, delay, values),
      clearTimeout: cancel,
      clearInterval: cancel,
      postMessage: (data: unknown) =>
        this.post(() =>
          window.dispatchEvent(
            new window.MessageEvent('message', { data, origin: window.origin, source: window as never }),
          ),
        ),
      // Work is cut short by count, since no time passes while it runs.
      requestIdleCallback: (callback: IdleRequestCallback) => {
        let budget = 50;
        return start(false, callback, 1, [{ didTimeout: false, timeRemaining: () => Math.max(budget--, 0) }]);
      },
      cancelIdleCallback: cancel,
    });
  }

  #installFrames(): void {
    const request = (callback: FrameRequestCallback): number => {
      if (typeof callback !== 'function') throw new this.window.TypeError('requestAnimationFrame needs a function');
      this.#frameCallbacks.set(++this.#lastId, callback);
      return this.#lastId;
    };
    const cancel = (id: number): void => void this.#frameCallbacks.delete(id);
    define(this.window, { requestAnimationFrame: request, cancelAnimationFrame: cancel });
    for (const prefix of ['webkit', 'moz', 'ms', 'o']) {
      define(this.window, {
        [`${prefix}RequestAnimationFrame`]: request,
        [`${prefix}CancelAnimationFrame`]: cancel,
        [`${prefix}CancelRequestAnimationFrame`]: cancel,
      });
    }
  }

  #installDate(): void {
    const { window } = this;
    const now = (): number => this.now;
    const date = (): number => EPOCH + Math.floor(this.now + EPSILON);
    const RealDate = window.Date;
    RealDate.now = date;
    window.Date = RealDate.prototype.constructor = new Proxy(RealDate, {
      apply: () => new RealDate(date()).toString(),
      construct: (_, values, target) => Reflect.construct(RealDate, values.length ? values : [date()], target) as Date,
    });
    const nothing = (): void => {};
    const none = (): never[] => [];
    define(window.performance, { now, timeOrigin: EPOCH, timing: { navigationStart: EPOCH } });
    define(window.performance, { mark: nothing, measure: nothing, clearMarks: nothing, clearMeasures: nothing });
    define(window.performance, { getEntries: none, getEntriesByName: none, getEntriesByType: none });
    define(window.document, { timeline: Object.defineProperty({}, 'currentTime', { get: now }) });
    const stamps = new WeakMap<Event, number>();
    Object.defineProperty(window.Event.prototype, 'timeStamp', {
      get(this: Event) {
        if (!stamps.has(this)) stamps.set(this, now());
        return stamps.get(this);
      },
    });
  }
}
