import { type CanvasAttributes, defineAttributes } from './attributes.js';
import { call, call0, call1, call2, call4, call6, callList, callText, callWith } from './batch.js';
import { codes, drain, NONE, type Resource } from './batch.js';
import type { Canvas } from './canvas.js';
import { DOMMatrix } from './dom-matrix.js';
import { checkSettings, checkSize, ImageData, type ImageDataSettings } from './image-data.js';
import { pixelsOf } from './image-source.js';
import type { Image } from './image.js';
import { type DOMMatrix2DInit, readAffine } from './matrix.js';
import { native, type Rect } from './native.js';
import { CanvasGradient, CanvasPattern } from './paints.js';
import { CanvasPath, Path2D, resourceOfPath } from './path.js';
import type { Side, Style } from './side.js';
import type { Surface } from './surface.js';
import { TextMetrics } from './text-metrics.js';
import { checkPermit, isIterable, nameInterface, permit, toFinite, toLong, tooFew, toText } from './webidl.js';

// prettier-ignore
const command = codes(
  'save', 'restore', 'translate', 'rotate', 'scale', 'transform', 'setTransform', 'resetTransform', 'getTransform',
  'setLineDash', 'getLineDash', 'clearRect', 'fillRect', 'strokeRect', 'beginPath', 'fill', 'stroke', 'clip', 'fillPath',
  'strokePath', 'clipPath', 'isPointInPath', 'isPointInStroke', 'isPointInPathOf', 'isPointInStrokeOf', 'fillText',
  'strokeText', 'fillTextWithin', 'strokeTextWithin', 'measureText', 'drawImage', 'drawImageScaled', 'drawImagePart',
);

export type CanvasFillRule = 'nonzero' | 'evenodd';
export type CanvasImageSource = Image | Canvas;

// In the order of kn_gradient_kind and kn_repeat.
const [LINEAR, RADIAL, CONIC] = [0, 1, 2];
const REPEATS = ['repeat', 'repeat-x', 'repeat-y', 'no-repeat'];

const MOST_DASHES = 65536; // KN_MAX_DASHES

function toRule(method: string, rule: unknown): number {
  const word = rule === undefined ? 'nonzero' : toText(rule);
  if (word !== 'nonzero' && word !== 'evenodd') throw new TypeError(`${method}: '${word}' is not a fill rule`);
  return word === 'evenodd' ? 1 : 0;
}

function createGradient(method: string, kind: number, geometry: number[]): CanvasGradient {
  const numbers = geometry.map((value) => toFinite(method, value));
  if (numbers[4] < 0 || numbers[5] < 0) throw new DOMException(`${method}: a radius is negative`, 'IndexSizeError');
  return new CanvasGradient(permit, [kind, ...numbers]);
}

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unsafe-declaration-merging */
export interface CanvasRenderingContext2D extends CanvasAttributes {} // which the class defines in a loop

/** The 2D context of the HTML standard. */
export class CanvasRenderingContext2D extends CanvasPath {
  readonly #canvas: Canvas;
  readonly #surface: Surface;
  readonly #target: Resource;
  readonly #fill: Side;
  readonly #stroke: Side;

  /** @internal */
  constructor(given: symbol, canvas: Canvas, surface: Surface) {
    checkPermit(given);
    super(surface.resource);
    this.#canvas = canvas;
    this.#surface = surface;
    this.#target = surface.resource;
    this.#fill = surface.fill;
    this.#stroke = surface.stroke;
  }

  static {
    defineAttributes(this.prototype, (context) => context.#target);
    nameInterface(this);
  }

  get canvas(): Canvas {
    return this.#canvas;
  }

  getContextAttributes(): { alpha: boolean; colorSpace: 'srgb'; desynchronized: boolean; willReadFrequently: boolean } {
    return { alpha: true, colorSpace: 'srgb', desynchronized: false, willReadFrequently: false };
  }

  isContextLost(): boolean {
    return false;
  }

  // ---- State ----

  save(): void {
    call0(this.#target, command.save);
    this.#fill.save();
    this.#stroke.save();
  }

  restore(): void {
    call0(this.#target, command.restore);
    this.#fill.restore();
    this.#stroke.restore();
  }

  reset(): void {
    this.#surface.reset();
  }

  // ---- The transform ----

  translate(x: number, y: number): void {
    if (arguments.length < 2) throw tooFew('translate', 2, arguments.length);
    call2(this.#target, command.translate, +x, +y);
  }

  rotate(angle: number): void {
    if (arguments.length < 1) throw tooFew('rotate', 1, arguments.length);
    call1(this.#target, command.rotate, +angle);
  }

  scale(x: number, y: number): void {
    if (arguments.length < 2) throw tooFew('scale', 2, arguments.length);
    call2(this.#target, command.scale, +x, +y);
  }

  transform(a: number, b: number, c: number, d: number, e: number, f: number): void {
    if (arguments.length < 6) throw tooFew('transform', 6, arguments.length);
    call6(this.#target, command.transform, +a, +b, +c, +d, +e, +f);
  }

  setTransform(transform?: DOMMatrix2DInit): void;
  setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  setTransform(a?: number | DOMMatrix2DInit, b = NaN, c = NaN, d = NaN, e = NaN, f = NaN): void {
    if (arguments.length >= 6) call6(this.#target, command.setTransform, +(a as number), +b, +c, +d, +e, +f);
    else if (arguments.length <= 1) call(this.#target, command.setTransform, readAffine(a as DOMMatrix2DInit));
    else throw tooFew('setTransform', 6, arguments.length);
  }

  resetTransform(): void {
    call0(this.#target, command.resetTransform);
  }

  getTransform(): DOMMatrix {
    call0(this.#target, command.getTransform);
    return new DOMMatrix(drain() as Float64Array);
  }

  // ---- Styles ----

  get fillStyle(): Style {
    return this.#fill.get();
  }

  set fillStyle(style: Style) {
    this.#fill.set(style);
  }

  get strokeStyle(): Style {
    return this.#stroke.get();
  }

  set strokeStyle(style: Style) {
    this.#stroke.set(style);
  }

  createLinearGradient(x0: number, y0: number, x1: number, y1: number): CanvasGradient {
    return createGradient('createLinearGradient', LINEAR, [x0, y0, x1, y1, 0, 0, 0]);
  }

  createRadialGradient(x0: number, y0: number, r0: number, x1: number, y1: number, r1: number): CanvasGradient {
    return createGradient('createRadialGradient', RADIAL, [x0, y0, x1, y1, r0, r1, 0]);
  }

  createConicGradient(startAngle: number, x: number, y: number): CanvasGradient {
    return createGradient('createConicGradient', CONIC, [x, y, x, y, 0, 0, startAngle]);
  }

  createPattern(image: CanvasImageSource, repetition: string | null): CanvasPattern | null {
    if (arguments.length < 2) throw tooFew('createPattern', 2, arguments.length);
    const word = repetition === null ? '' : toText(repetition);
    const picture = pixelsOf('createPattern', image, true);
    if (!picture) return null;
    const repeat = REPEATS.indexOf(word || 'repeat');
    if (repeat < 0) throw new DOMException(`createPattern: '${word}' is not a repetition`, 'SyntaxError');
    return new CanvasPattern(permit, picture, repeat);
  }

  setLineDash(segments: Iterable<number>): void {
    if (!isIterable(segments)) throw new TypeError('setLineDash: the lengths are not a sequence');
    const lengths: number[] = [];
    for (const length of segments) {
      if (lengths.push(+length) > MOST_DASHES) throw new RangeError(`setLineDash: over ${MOST_DASHES} lengths`);
    }
    callList(this.#target, command.setLineDash, NONE, lengths);
  }

  getLineDash(): number[] {
    call0(this.#target, command.getLineDash);
    return Array.from(drain() as Float64Array);
  }

  // ---- Rectangles ----

  clearRect(x: number, y: number, width: number, height: number): void {
    if (arguments.length < 4) throw tooFew('clearRect', 4, arguments.length);
    call4(this.#target, command.clearRect, +x, +y, +width, +height);
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    if (arguments.length < 4) throw tooFew('fillRect', 4, arguments.length);
    this.#fill.prepare();
    call4(this.#target, command.fillRect, +x, +y, +width, +height);
  }

  strokeRect(x: number, y: number, width: number, height: number): void {
    if (arguments.length < 4) throw tooFew('strokeRect', 4, arguments.length);
    this.#stroke.prepare();
    call4(this.#target, command.strokeRect, +x, +y, +width, +height);
  }

  // ---- Paths ----

  beginPath(): void {
    call0(this.#target, command.beginPath);
  }

  fill(rule?: CanvasFillRule): void;
  fill(path: Path2D, rule?: CanvasFillRule): void;
  fill(first?: unknown, rule?: unknown): void {
    this.#fill.prepare();
    if (arguments.length === 0) call1(this.#target, command.fill, 0);
    else if (arguments.length === 1 && !(first instanceof Path2D))
      call1(this.#target, command.fill, toRule('fill', first));
    else callWith(this.#target, command.fillPath, resourceOfPath('fill', first), [toRule('fill', rule)]);
  }

  stroke(path?: Path2D): void {
    this.#stroke.prepare();
    if (path === undefined) call0(this.#target, command.stroke);
    else callWith(this.#target, command.strokePath, resourceOfPath('stroke', path), NONE);
  }

  clip(rule?: CanvasFillRule): void;
  clip(path: Path2D, rule?: CanvasFillRule): void;
  clip(first?: unknown, rule?: unknown): void {
    if (arguments.length < 2 && !(first instanceof Path2D)) call1(this.#target, command.clip, toRule('clip', first));
    else callWith(this.#target, command.clipPath, resourceOfPath('clip', first), [toRule('clip', rule)]);
  }

  isPointInPath(x: number, y: number, rule?: CanvasFillRule): boolean;
  isPointInPath(path: Path2D, x: number, y: number, rule?: CanvasFillRule): boolean;
  isPointInPath(...given: unknown[]): boolean {
    if (given.length < 2) throw tooFew('isPointInPath', 2, given.length);
    const hasPath = given.length > 3 || (given.length === 3 && given[0] instanceof Path2D);
    const path = hasPath ? resourceOfPath('isPointInPath', given.shift()) : null;
    const numbers = [+(given[0] as number), +(given[1] as number), toRule('isPointInPath', given[2])];
    if (path) callWith(this.#target, command.isPointInPathOf, path, numbers);
    else call(this.#target, command.isPointInPath, numbers);
    return drain() as boolean;
  }

  isPointInStroke(x: number, y: number): boolean;
  isPointInStroke(path: Path2D, x: number, y: number): boolean;
  isPointInStroke(...given: unknown[]): boolean {
    if (given.length < 2) throw tooFew('isPointInStroke', 2, given.length);
    const path = given.length > 2 ? resourceOfPath('isPointInStroke', given.shift()) : null;
    const numbers = [+(given[0] as number), +(given[1] as number)];
    if (path) callWith(this.#target, command.isPointInStrokeOf, path, numbers);
    else call(this.#target, command.isPointInStroke, numbers);
    return drain() as boolean;
  }

  // ---- Text ----

  fillText(text: string, x: number, y: number, maxWidth?: number): void {
    if (arguments.length < 3) throw tooFew('fillText', 3, arguments.length);
    this.#fill.prepare();
    if (maxWidth === undefined) callText(this.#target, command.fillText, [+x, +y], toText(text));
    else callText(this.#target, command.fillTextWithin, [+x, +y, +maxWidth], toText(text));
  }

  strokeText(text: string, x: number, y: number, maxWidth?: number): void {
    if (arguments.length < 3) throw tooFew('strokeText', 3, arguments.length);
    this.#stroke.prepare();
    if (maxWidth === undefined) callText(this.#target, command.strokeText, [+x, +y], toText(text));
    else callText(this.#target, command.strokeTextWithin, [+x, +y, +maxWidth], toText(text));
  }

  measureText(text: string): TextMetrics {
    if (arguments.length < 1) throw tooFew('measureText', 1, arguments.length);
    callText(this.#target, command.measureText, NONE, toText(text));
    return new TextMetrics(permit, drain() as Float64Array);
  }

  // ---- Images and pixels ----

  drawImage(image: CanvasImageSource, x: number, y: number): void;
  drawImage(image: CanvasImageSource, x: number, y: number, width: number, height: number): void;
  // prettier-ignore
  drawImage(
    image: CanvasImageSource, sourceX: number, sourceY: number, sourceWidth: number, sourceHeight: number,
    x: number, y: number, width: number, height: number,
  ): void;
  drawImage(image: CanvasImageSource, a = NaN, b = NaN, c = NaN, d = NaN, e = NaN, f = NaN, g = NaN, h = NaN): void {
    const count = arguments.length;
    if (count !== 3 && count !== 5 && count < 9)
      throw new TypeError(`drawImage: it takes 3, 5 or 9 arguments, not ${count}`);
    const picture = pixelsOf('drawImage', image, false);
    if (!picture) return;
    if (count === 3) callWith(this.#target, command.drawImage, picture, [+a, +b]);
    else if (count === 5) callWith(this.#target, command.drawImageScaled, picture, [+a, +b, +c, +d]);
    else callWith(this.#target, command.drawImagePart, picture, [+a, +b, +c, +d, +e, +f, +g, +h]);
  }

  createImageData(width: number, height: number, settings?: ImageDataSettings): ImageData;
  createImageData(other: ImageData): ImageData;
  createImageData(first: number | ImageData, height = NaN, settings?: ImageDataSettings): ImageData {
    if (!(#target in this)) throw new TypeError('Illegal invocation');
    if (arguments.length >= 2) {
      const [across, down] = [first as number, height].map((side) => Math.abs(toLong('createImageData', side)));
      return new ImageData(across, down, settings);
    }
    if (first instanceof ImageData) return new ImageData(first.width, first.height);
    throw new TypeError('createImageData: it needs a width and a height, or an ImageData');
  }

  getImageData(x: number, y: number, width: number, height: number, settings?: ImageDataSettings): ImageData {
    const [left, top, across, down] = [x, y, width, height].map((value) => toLong('getImageData', value));
    checkSettings(settings);
    const [columns, rows] = [Math.abs(across), Math.abs(down)];
    checkSize(columns, rows);
    const size = 4 * columns * rows;
    // A negative size reaches backward. Where that passes 32 bits, the rectangle lies far outside the canvas.
    const rect: Rect = [left + Math.min(across, 0), top + Math.min(down, 0), columns, rows];
    if (this.#surface.isEmpty || Math.min(...rect) < -(2 ** 31)) return new ImageData(columns, rows);
    const data = new Uint8ClampedArray(Buffer.allocUnsafeSlow(size).buffer, 0, size); // C writes every byte
    native.getImageData(this.#surface.drained(), ...rect, data);
    return new ImageData(data, columns, rows);
  }

  putImageData(imageData: ImageData, x: number, y: number): void;
  // prettier-ignore
  putImageData(
    imageData: ImageData, x: number, y: number, dirtyX: number, dirtyY: number, dirtyWidth: number, dirtyHeight: number,
  ): void;
  putImageData(imageData: ImageData, ...given: number[]): void {
    if (!(imageData instanceof ImageData)) throw new TypeError('putImageData: the pixels are not an ImageData');
    if (given.length !== 2 && given.length < 6) {
      throw new TypeError(`putImageData: it takes 3 or 7 arguments, not ${given.length + 1}`);
    }
    const [x, y, ...dirty] = given.slice(0, 6).map((value) => toLong('putImageData', value));
    const { data, width, height } = imageData;
    if (data.length !== 4 * width * height) {
      throw new DOMException('putImageData: the buffer of the pixels is detached or resized', 'InvalidStateError');
    }
    const part: Rect = dirty.length > 0 ? (dirty as Rect) : [0, 0, width, height];
    native.putImageData(this.#surface.drained(), x, y, width, height, ...part, data);
  }
}
