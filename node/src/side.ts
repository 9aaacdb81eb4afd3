import { call0, callText, code, drain, NONE, type Resource } from './batch.js';
import { type CanvasGradient, type CanvasPattern, type Paint, paintOf, parseColor } from './paints.js';
import { toText } from './webidl.js';

export type Style = string | CanvasGradient | CanvasPattern;

const UNSENT = -1;

/**
 * @internal
 * A context's fillStyle or strokeStyle. C keeps the style itself; this remembers only which object it came from.
 */
export class Side {
  #paint: Paint | null = null;
  #sentRevision = UNSENT;
  #depth = 0; // of saved states
  #replaced: { depth: number; paint: Paint | null }[] = []; // for each depth at which the object has changed
  readonly #target: Resource;
  readonly #index: number;
  readonly #setter: number;
  readonly #getter: number;

  constructor(target: Resource, attribute: 'fillStyle' | 'strokeStyle') {
    this.#target = target;
    this.#index = attribute === 'fillStyle' ? 0 : 1;
    this.#setter = code(`set ${attribute}`);
    this.#getter = code(`get ${attribute}`);
  }

  get(): Style {
    if (this.#paint) return this.#paint.style;
    call0(this.#target, this.#getter);
    return drain() as string;
  }

  set(style: unknown): void {
    const paint = typeof style === 'string' ? null : paintOf(style);
    if (paint) {
      this.#replace(paint);
      return;
    }
    const css = toText(style);
    if (this.#paint && parseColor(css)) this.#replace(null);
    callText(this.#target, this.#setter, NONE, css);
  }

  #replace(paint: Paint | null): void {
    if (paint === this.#paint) return;
    if (this.#depth > 0 && this.#replaced.at(-1)?.depth !== this.#depth) {
      this.#replaced.push({ depth: this.#depth, paint: this.#paint });
    }
    this.#paint = paint;
    this.#sentRevision = UNSENT;
  }

  /** Brings C's copy up to date, to draw with. */
  prepare(): void {
    if (this.#paint === null || this.#paint.revision === this.#sentRevision) return;
    this.#paint.send(this.#target, this.#index);
    this.#sentRevision = this.#paint.revision;
  }

  save(): void {
    this.#depth++;
  }

  restore(): void {
    if (this.#depth === 0) return;
    const latest = this.#replaced.at(-1);
    if (latest?.depth === this.#depth) {
      this.#paint = latest.paint;
      this.#replaced.pop();
    }
    this.#depth--;
    this.#sentRevision = UNSENT;
  }

  reset(): void {
    this.#paint = null;
    this.#depth = 0;
    this.#replaced = [];
  }
}
