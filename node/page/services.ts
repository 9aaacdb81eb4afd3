import type { Clock } from './clock.js';
import type { Files } from './files.js';
import type { PageWindow } from './internals.js';
import type { Reporter } from './report.js';
import type { Settings } from './settings.js';

/** What every part of a page works with. */
export interface Services {
  readonly settings: Settings;
  readonly window: PageWindow;
  readonly clock: Clock;
  readonly files: Files;
  readonly reporter: Reporter;
}

export function fire({ window }: Services, target: EventTarget, type: string, bubbles = false): void {
  target.dispatchEvent(new window.Event(type, { bubbles }));
}

/** For an object that is no node: tells its listeners, and its handler such as `onload`. */
export function announce(target: EventTarget, type: string, details: object = {}): void {
  const handler = (target as unknown as Record<string, unknown>)[`on${type}`];
  if (typeof handler === 'function') handler.call(target, { type, target, currentTarget: target, ...details });
  target.dispatchEvent(Object.assign(new Event(type), details));
}
