// The ways in which a user can give the bytes of an image or a font.
import { readFileSync, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { isAnyArrayBuffer } from 'node:util/types';

/** A path, a file: or data: URL, or the bytes themselves. */
export type FileSource = string | URL | ArrayBufferView | ArrayBufferLike;

function readDataUrl(url: string): Buffer {
  const comma = url.indexOf(',');
  if (comma < 0) throw new TypeError('a data URL needs a comma before its data');
  const data = url
    .slice(comma + 1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return Buffer.from(data, /;\s?base64\s?$/i.test(url.slice(0, comma)) ? 'base64' : 'latin1');
}

/** The bytes, or the file that has them. */
function locate(source: FileSource): Uint8Array | string | URL {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (isAnyArrayBuffer(source)) return new Uint8Array(source);
  const name: unknown = source instanceof URL ? source.href : source;
  if (typeof name !== 'string') throw new TypeError('a file must be given as a path, a URL or a buffer');
  if (/^\s*data:/i.test(name)) return readDataUrl(name);
  if (/^https?:\/\//i.test(name)) {
    throw new DOMException(`Kineo does not use the network: fetch ${name} and pass its bytes`, 'NotSupportedError');
  }
  return /^file:/i.test(name) ? new URL(name) : name;
}

/** A device or a pipe might never end. */
function checkKind(place: string | URL, facts: { isFile(): boolean }): void {
  if (!facts.isFile()) throw new Error(`'${String(place)}' is not a regular file`);
}

/** @internal */
export function bytesOfSync(source: FileSource): Uint8Array {
  const place = locate(source);
  if (place instanceof Uint8Array) return place;
  checkKind(place, statSync(place));
  return readFileSync(place);
}

/** @internal */
export function bytesOf(source: FileSource): Uint8Array | Promise<Uint8Array> {
  const place = locate(source);
  if (place instanceof Uint8Array) return place;
  return stat(place).then((facts) => {
    checkKind(place, facts);
    return readFile(place);
  });
}

/** @internal Adds the file's name, if it has one, to what C said of its contents. */
export function blame(source: FileSource, cause: unknown): Error {
  const error = cause as Error;
  const name = source instanceof URL ? source.href : source;
  if (typeof name !== 'string' || /^\s*data:/i.test(name) || error.message.includes(name)) return error;
  return new Error(`'${name}': ${error.message}`, { cause });
}
