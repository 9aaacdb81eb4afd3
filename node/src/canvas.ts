import { Readable } from 'node:stream';
import { ReadableStream } from 'node:stream/web';

import { Resource } from './batch.js';
import { CanvasRenderingContext2D } from './context.js';
import type { EncodeOptions, Format, MimeType } from './encoding.js';
import { browserOptions, describeFile, mimeTypeOrPng } from './encoding.js';
import { pixels } from './image-source.js';
import { type EncodeDesc, type Handle, native } from './native.js';
import { Surface } from './surface.js';
import { nameInterface, permit, toDictionary, tooFew, toText } from './webidl.js';

export interface CanvasOptions {
  /** How many threads paint, from 1 to 64. By default one below a megapixel, and from there one per core, up to 16. */
  threads?: number;
}

type Callback<Result> = (error: Error | null, result: Result) => void;

const DEFAULT_WIDTH = 300;
const DEFAULT_HEIGHT = 150;

/** As a canvas element reads it, except that a huge size is not wrapped round to a small one. */
function toSide(value: number, fallback: number): number {
  const side = Math.trunc(+value);
  return side < 0 ? fallback : side || 0;
}

function toThreads(options: CanvasOptions | undefined): number | undefined {
  if (typeof options === 'string' || typeof options === 'number') {
    throw new DOMException('Kineo draws only pixels, not PDF or SVG', 'NotSupportedError');
  }
  const { threads } = toDictionary('the options', options);
  if (threads === undefined || (Number.isInteger(threads) && threads >= 1)) return threads && Math.min(threads, 64);
  throw new RangeError('threads must be a whole number, from 1');
}

function dataUrl(type: MimeType, file: Buffer): string {
  return `data:${type};base64,${file.toString('base64')}`;
}

/** Outside the promise, so that what the callback throws is an uncaught exception and not a rejection. */
function callBack<Result>(promise: Promise<Result>, callback: Callback<Result>): void {
  promise.then(
    (result) => process.nextTick(callback, null, result),
    (error: unknown) => process.nextTick(callback, error),
  );
}

export class Canvas {
  readonly #surface: Surface;
  #context: CanvasRenderingContext2D | undefined;

  constructor(width = DEFAULT_WIDTH, height = DEFAULT_HEIGHT, options?: CanvasOptions) {
    this.#surface = new Surface(toSide(width, DEFAULT_WIDTH), toSide(height, DEFAULT_HEIGHT), toThreads(options));
  }

  /** Setting the width or the height, even to what it is, clears the canvas and resets its context. */
  get width(): number {
    return this.#surface.width;
  }

  set width(width: number) {
    this.#surface.resize(toSide(width, DEFAULT_WIDTH), this.#surface.height);
  }

  get height(): number {
    return this.#surface.height;
  }

  set height(height: number) {
    const side = toSide(height, DEFAULT_HEIGHT);
    this.#surface.resize(this.#surface.width, side);
  }

  getContext(kind: '2d', settings?: object): CanvasRenderingContext2D;
  getContext(kind: string, settings?: object): CanvasRenderingContext2D | null;
  getContext(kind: string): CanvasRenderingContext2D | null {
    if (arguments.length < 1) throw tooFew('getContext', 1, arguments.length);
    if (toText(kind) !== '2d') return null;
    return (this.#context ??= new CanvasRenderingContext2D(permit, this, this.#surface));
  }

  /** @internal */
  [pixels](mustLast: boolean): Resource {
    if (this.#surface.isEmpty) throw new DOMException('the canvas to draw has no pixels', 'InvalidStateError');
    return mustLast ? new Resource(native.snapshot(this.#surface.drained())) : this.#surface.resource;
  }

  // ---- Getting the picture out. What is asynchronous shows the canvas as it was at the call. ----

  #copyPixels(isBgra: boolean): Buffer {
    const copy = Buffer.allocUnsafeSlow(4 * this.#surface.width * this.#surface.height);
    if (!this.#surface.isEmpty) native.copyPixels(this.#surface.drained(), copy, isBgra);
    return copy;
  }

  #toEncode(): Handle {
    if (this.#surface.isEmpty) throw new DOMException('a canvas with no pixels cannot be encoded', 'IndexSizeError');
    return this.#surface.drained();
  }

  #encodeNow(desc: EncodeDesc): Buffer {
    return native.encode(this.#toEncode(), ...desc, false);
  }

  async #encodeLater(
    type: string,
    options: number | EncodeOptions | undefined,
    best: 1 | 100,
  ): Promise<Buffer<ArrayBuffer>> {
    const desc = describeFile(type, options, best);
    return native.encode(this.#toEncode(), ...desc, true);
  }

  /** A copy of the pixels, as premultiplied RGBA. */
  data(): Buffer {
    return this.#copyPixels(false);
  }

  /** An image file, or with 'raw' the pixels as premultiplied BGRA. */
  toBuffer(type?: MimeType | 'raw', options?: number | EncodeOptions): Buffer;
  toBuffer(callback: Callback<Buffer>, type?: MimeType, options?: EncodeOptions): void;
  toBuffer(first: string | Callback<Buffer> = 'image/png', second?: unknown, third?: EncodeOptions): Buffer | void {
    if (typeof first === 'function') return callBack(this.#encodeLater((second ?? 'png') as string, third, 1), first);
    return first === 'raw' ? this.#copyPixels(true) : this.#encodeNow(describeFile(first, second as EncodeOptions, 1));
  }

  encode(format: Format = 'png', options?: number | EncodeOptions): Promise<Buffer> {
    return this.#encodeLater(format, options, 100);
  }

  encodeSync(format: Format = 'png', options?: number | EncodeOptions): Buffer {
    return this.#encodeNow(describeFile(format, options, 100));
  }

  toDataURL(type?: string, quality?: number | EncodeOptions): string;
  toDataURL(callback: Callback<string>): void;
  toDataURL(type: string, callback: Callback<string>): void;
  toDataURL(type: string, quality: number | EncodeOptions, callback: Callback<string>): void;
  toDataURL(...given: unknown[]): string | void {
    if (typeof given.at(-1) === 'function') {
      const callback = given.pop() as Callback<string>;
      return callBack(this.toDataURLAsync(...(given as [string?, number?])), callback);
    }
    const type = mimeTypeOrPng(given[0]);
    const desc = describeFile(type, browserOptions(given[1]), 1);
    return this.#surface.isEmpty ? 'data:,' : dataUrl(type, this.#encodeNow(desc));
  }

  async toDataURLAsync(type?: string, quality?: number | EncodeOptions): Promise<string> {
    const known = mimeTypeOrPng(type);
    return this.#surface.isEmpty
      ? 'data:,'
      : dataUrl(known, await this.#encodeLater(known, browserOptions(quality), 1));
  }

  async convertToBlob(options?: { type?: string; quality?: number }): Promise<Blob> {
    const { type, quality } = toDictionary('the options', options);
    const known = mimeTypeOrPng(type);
    return new Blob([await this.#encodeLater(known, browserOptions(quality), 1)], { type: known });
  }

  /** The callback gets null if the canvas cannot be encoded. */
  toBlob(callback: (blob: Blob | null) => void, type?: string, quality?: number): void {
    if (typeof callback !== 'function') throw new TypeError('toBlob: the callback is not a function');
    callBack(this.convertToBlob({ type, quality }), (error, blob) => callback(error ? null : blob));
  }

  createPNGStream(options?: EncodeOptions): Readable {
    return streamOf(this.#encodeLater('png', options, 1));
  }

  createJPEGStream(options?: EncodeOptions): Readable {
    return streamOf(this.#encodeLater('jpeg', options, 1));
  }

  encodeStream(format?: Format, options?: number | EncodeOptions): ReadableStream<Buffer> {
    const file = this.encode(format, options);
    return new ReadableStream({
      async start(controller) {
        controller.enqueue(await file);
        controller.close();
      },
    });
  }
}

nameInterface(Canvas);

function streamOf(file: Promise<Buffer>): Readable {
  const stream = new Readable({ read: () => undefined });
  callBack(file, (error, bytes) => {
    if (error) {
      stream.destroy(error);
    } else {
      stream.push(bytes);
      stream.push(null);
    }
  });
  return stream;
}

export function createCanvas(width?: number, height?: number, options?: CanvasOptions): Canvas {
  return new Canvas(width, height, options);
}
