// The options for image files, which node-canvas, @napi-rs/canvas and browsers each spell in their own way.
import type { EncodeDesc } from './native.js';
import { toDictionary, toFinite, toText } from './webidl.js';

export type Format = 'png' | 'jpeg' | 'webp';
export type MimeType = `image/${Format}`;

export interface EncodeOptions {
  /** JPEG and WebP: from 0 to 1, but from 0 to 100 for `encode` and its kin. The highest makes a lossless WebP. */
  quality?: number;
  /** PNG: from 0, the quickest, to 9, the smallest. */
  compressionLevel?: number;
  /** PNG and JPEG: pixels per inch. */
  resolution?: number;
  /** JPEG. */
  progressive?: boolean;
  /** JPEG: false keeps colour for each pixel. */
  chromaSubsampling?: boolean;
}

const FORMATS = ['png', 'jpeg', 'webp']; // in the order of kn_file_format

/** @internal As browsers read it: an unknown type is PNG. */
export function mimeTypeOrPng(type: unknown): MimeType {
  const text = type === undefined ? '' : toText(type).toLowerCase();
  return text === 'image/jpeg' || text === 'image/webp' ? text : 'image/png';
}

/** @internal As browsers read it: any other value is ignored. */
export function browserOptions(quality: unknown): EncodeOptions {
  if (typeof quality === 'object' && quality !== null) return quality;
  return typeof quality === 'number' && quality >= 0 && quality <= 1 ? { quality } : {};
}

/** From 1 to `most`, or 0 for the default. */
function level(option: string, value: number | undefined, scale: number, most: number): number {
  return value === undefined ? 0 : Math.min(Math.max(Math.round(toFinite(option, value) * scale), 1), most);
}

/** @internal `best` is the highest quality in an object of options; a bare number is always out of 100. */
export function describeFile(type: string, options: number | EncodeOptions | undefined, best: 1 | 100): EncodeDesc {
  const name = toText(type).toLowerCase();
  const format = FORMATS.indexOf(name.replace(/^image\//, '').replace(/^jpg$/, 'jpeg'));
  if (format < 0) throw new DOMException(`cannot encode '${name}': only PNG, JPEG and WebP`, 'NotSupportedError');
  const isBare = typeof options === 'number';
  const given: EncodeOptions = isBare ? { quality: options } : toDictionary('the options', options);
  return [
    format,
    level('quality', given.quality, isBare ? 1 : 100 / best, 100),
    level('compressionLevel', given.compressionLevel, 1, 9),
    level('resolution', given.resolution, 1, 65535),
    Boolean(given.progressive),
    given.chromaSubsampling === false,
  ];
}
