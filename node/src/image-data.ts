import { isUint8ClampedArray } from 'node:util/types';

import { checkArea } from './surface.js';
import { nameInterface, toDictionary, tooFew } from './webidl.js';

export interface ImageDataSettings {
  colorSpace?: 'srgb';
}

/** @internal */
export function checkSettings(settings: ImageDataSettings | undefined): void {
  const colorSpace: string = toDictionary('the settings', settings).colorSpace ?? 'srgb';
  if (colorSpace === 'display-p3')
    throw new DOMException('only the srgb colour space is supported', 'NotSupportedError');
  if (colorSpace !== 'srgb') throw new TypeError(`'${colorSpace}' is not a colour space`);
}

/** @internal */
export function checkSize(width: number, height: number): void {
  if (width === 0 || height === 0) throw new DOMException('image data needs a width and a height', 'IndexSizeError');
  if (width * height > 2 ** 32) {
    throw new DOMException(`image data of ${width}x${height} pixels cannot be indexed`, 'IndexSizeError');
  }
  checkArea('image data', width, height);
}

function heightOf(data: Uint8ClampedArray, width: number, stated: number | undefined): number {
  if (data.length === 0 || data.length % 4 !== 0) {
    throw new DOMException(`ImageData: ${data.length} bytes are not a whole number of pixels`, 'InvalidStateError');
  }
  const height = data.length / 4 / width;
  if (!Number.isInteger(height) || (stated !== undefined && stated >>> 0 !== height)) {
    const size = stated === undefined ? `rows of ${width}` : `${width}x${stated}`;
    throw new DOMException(`ImageData: ${data.length} bytes do not make ${size} pixels`, 'IndexSizeError');
  }
  return height;
}

/** RGBA bytes with straight alpha. */
export class ImageData {
  readonly #data: Uint8ClampedArray;
  readonly #width: number;
  readonly #height: number;

  constructor(width: number, height: number, settings?: ImageDataSettings);
  constructor(data: Uint8ClampedArray, width: number, height?: number, settings?: ImageDataSettings);
  constructor(first: Uint8ClampedArray | number, second: number, third?: unknown, fourth?: ImageDataSettings) {
    if (arguments.length < 2) throw tooFew('ImageData', 2, arguments.length);
    if (isUint8ClampedArray(first)) {
      checkSettings(fourth);
      this.#data = first;
      this.#width = second >>> 0;
      this.#height = heightOf(first, this.#width, third as number | undefined);
    } else {
      if (arguments.length > 3) throw new TypeError('ImageData: the data is not a Uint8ClampedArray');
      checkSettings(third as ImageDataSettings | undefined);
      this.#width = first >>> 0;
      this.#height = second >>> 0;
      checkSize(this.#width, this.#height);
      this.#data = new Uint8ClampedArray(4 * this.#width * this.#height);
    }
  }

  get data(): Uint8ClampedArray {
    return this.#data;
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  get colorSpace(): 'srgb' {
    return 'srgb';
  }
}

nameInterface(ImageData);

/** The constructor as a function, as node-canvas has it. */
export function createImageData(width: number, height: number): ImageData;
export function createImageData(data: Uint8ClampedArray, width: number, height?: number): ImageData;
export function createImageData(...given: unknown[]): ImageData {
  return new ImageData(...(given as [number, number]));
}
