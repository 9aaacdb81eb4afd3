// Loads the addon, and states what it takes and gives.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Owns a canvas, path or image of the C library, until it is collected. */
export type Handle = object & { readonly brand: unique symbol };

type Bytes = Uint8Array | Uint8ClampedArray;
export type Rect = [x: number, y: number, width: number, height: number];

/** The fields of kn_encode_desc, in order. */
export type EncodeDesc = [
  format: number,
  quality: number,
  compression: number,
  resolution: number,
  progressive: boolean,
  fullChroma: boolean,
];

interface Addon {
  /** The names of a batch's commands, by their codes. */
  commands(): string[];
  /** Returns the answer, if the last command is a question. */
  run(handles: Handle[], numbers: Float64Array, length: number): unknown;
  createCanvas(width: number, height: number, threads: number): Handle;
  resizeCanvas(canvas: Handle, width: number, height: number, threads: number): void;
  getImageData(canvas: Handle, ...rest: [...Rect, rgba: Bytes]): void;
  putImageData(canvas: Handle, ...rest: [...place: Rect, ...part: Rect, rgba: Bytes]): void;
  copyPixels(canvas: Handle, premultiplied: Bytes, isBgra: boolean): void;
  /** Copies what has changed, or all, into the file behind a descriptor. Returns that part, as rectangles. */
  shareFrame(canvas: Handle, descriptor: number, isWhole: boolean): Float64Array;
  /** What a canvas shows now, as an image. */
  snapshot(canvas: Handle): Handle;
  /** An empty string or a zero is read from the font. */
  addFont(file: Bytes, family: string, weight: number, style: string): void;
  decode(file: Bytes, isAsync: false): Handle;
  decode(file: Bytes, isAsync: true): Promise<Handle>;
  /** Whether an image file's header can be read. */
  hasSize(file: Bytes): boolean;
  encode(canvas: Handle, ...rest: [...EncodeDesc, isAsync: false]): Buffer;
  encode(canvas: Handle, ...rest: [...EncodeDesc, isAsync: true]): Promise<Buffer<ArrayBuffer>>;
  createPath(): Handle;
  /** RGBA from 0 to 1, or nothing for text that is no colour. */
  parseColor(css: string): Float64Array | undefined;
  imageSize(image: Handle): Float64Array;
}

function load(): Addon {
  const platform = `${process.platform}-${process.arch}`;
  const file = process.env.KINEO_ADDON ?? join(__dirname, '..', 'native', platform, 'kineo.node');
  if (!existsSync(file)) {
    throw new Error(`Kineo has no addon for ${platform} at ${file}. Run "npm pack" on such a machine to make one.`);
  }
  const addon = { exports: {} };
  try {
    process.dlopen(addon, file);
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`Kineo cannot load its addon: ${reason}. Its README lists the system libraries it needs.`, {
      cause,
    });
  }
  return addon.exports as Addon;
}

export const native = load();
