// Gradients and patterns. In C they are values; here they are objects that can change after they are set as a style,
// so a context sends one again before it draws whenever its revision has moved on.
import { callList, callWith, codes, type Resource, withoutNul } from './batch.js';
import { type DOMMatrix2DInit, readAffine } from './matrix.js';
import { native } from './native.js';
import { checkPermit, isObject, nameInterface, toFinite, tooFew, toText } from './webidl.js';

const command = codes('setGradient', 'setPattern');

const MOST_KNOWN_COLORS = 4096;
const LONGEST_KNOWN_COLOR = 64;
const knownColors = new Map<string, Float64Array>();

/** @internal RGBA, or nothing for text that is no colour. */
export function parseColor(css: string): Float64Array | undefined {
  const known = knownColors.get(css);
  if (known) return known;
  const color = native.parseColor(withoutNul(css));
  if (knownColors.size === MOST_KNOWN_COLORS) knownColors.clear();
  if (color && css.length <= LONGEST_KNOWN_COLOR) knownColors.set(css, color);
  return color;
}

/** @internal */
export interface Paint {
  readonly style: CanvasGradient | CanvasPattern;
  revision: number;
  /** `side` is 0 for fills and 1 for strokes. */
  send(target: Resource, side: number): void;
}

let paintOfGradient: (value: object) => Paint | null;
let paintOfPattern: (value: object) => Paint | null;

/** @internal Null for anything but a gradient or a pattern. */
export function paintOf(value: unknown): Paint | null {
  return isObject(value) ? (paintOfGradient(value) ?? paintOfPattern(value)) : null;
}

export class CanvasGradient {
  readonly #paint: Paint;
  readonly #stops: number[] = [];

  /** @internal The geometry is the fields of a kn_gradient. */
  constructor(permit: symbol, geometry: readonly number[]) {
    checkPermit(permit);
    const send = (target: Resource, side: number): void =>
      callList(target, command.setGradient, [side, ...geometry], this.#stops);
    this.#paint = { style: this, revision: 0, send };
  }

  static {
    paintOfGradient = (value) => (#paint in value ? value.#paint : null);
    nameInterface(this);
  }

  addColorStop(offset: number, color: string): void {
    if (arguments.length < 2) throw tooFew('addColorStop', 2, arguments.length);
    const place = toFinite('addColorStop', offset);
    const css = toText(color);
    if (place < 0 || place > 1) {
      throw new DOMException(`addColorStop: the offset ${place} is outside 0 to 1`, 'IndexSizeError');
    }
    const rgba = parseColor(css);
    if (!rgba) throw new DOMException(`addColorStop: '${css.slice(0, 200)}' is not a CSS colour`, 'SyntaxError');
    this.#stops.push(place, rgba[0], rgba[1], rgba[2], rgba[3]);
    this.#paint.revision++;
  }
}

export class CanvasPattern {
  readonly #paint: Paint;
  #transform = [1, 0, 0, 1, 0, 0];

  /** @internal */
  constructor(permit: symbol, image: Resource, repeat: number) {
    checkPermit(permit);
    const send = (target: Resource, side: number): void =>
      callWith(target, command.setPattern, image, [side, repeat, ...this.#transform]);
    this.#paint = { style: this, revision: 0, send };
  }

  static {
    paintOfPattern = (value) => (#paint in value ? value.#paint : null);
    nameInterface(this);
  }

  setTransform(transform?: DOMMatrix2DInit): void {
    const numbers = readAffine(transform);
    if (!numbers.every(Number.isFinite)) return;
    this.#transform = numbers;
    this.#paint.revision++;
  }
}
