// From a page's addresses to bytes. The page sees the file system as a server at ORIGIN.
import { isUtf8 } from 'node:buffer';
import { dirname, extname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { readFile } from './channel.js';
import { firstReadable, Packages } from './packages.js';
import type { Settings } from './settings.js';

export const ORIGIN = 'http://localhost';

// prettier-ignore
const MEDIA_TYPES: Record<string, string> = {
  '.png': 'image/png', '.jpg': 'image/jpeg', '.jpeg': 'image/jpeg', '.webp': 'image/webp', '.gif': 'image/gif',
  '.svg': 'image/svg+xml', '.json': 'application/json', '.wasm': 'application/wasm', '.xml': 'text/xml',
};

export function urlOf(path: string): string {
  return ORIGIN + pathToFileURL(path).pathname;
}

function unescape(text: string): Buffer {
  const binary = Buffer.from(text).toString('latin1');
  return Buffer.from(
    binary.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16))),
    'latin1',
  );
}

/** Undefined for an address that is no local file's. */
export function pathOf(address: string): string | undefined {
  if (!URL.canParse(address)) return undefined;
  const url = new URL(address);
  return url.origin === ORIGIN || url.protocol === 'file:' ? resolve(unescape(url.pathname).toString()) : undefined;
}

/** An address as the user would write it. */
export function nameOf(url: string): string {
  const path = pathOf(url);
  if (path === undefined) return url.startsWith('data:') ? `${url.slice(0, 30)}...` : url;
  const nearby = relative('.', path);
  return nearby.startsWith('../../') ? path : nearby;
}

export function mediaTypeOf(url: string): string {
  return /^data:([^;,]+)/.exec(url)?.[1] ?? MEDIA_TYPES[extname(new URL(url).pathname).toLowerCase()] ?? 'text/plain';
}

/** The encoding of a text file. Other encodings hardly ever make valid UTF-8, so that outranks what is declared. */
export function encodingOf(bytes: Buffer, declared: string | undefined): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  if (declared && !/^utf/i.test(declared)) return declared;
  // Code is ASCII in every encoding, and would drown the evidence.
  const words = bytes.toString('latin1').match(/[a-z]*[\x80-\xff][@-~\x80-\xff]*/gi)!;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- few pages need it
  const { detect } = require('chardet') as typeof import('chardet');
  return detect(Buffer.from(words.join(' '), 'latin1')) ?? 'windows-1252';
}

export function decodeText(bytes: Buffer, declared?: string): string {
  return new TextDecoder(encodingOf(bytes, declared)).decode(bytes);
}

/** Two spellings of one remote address are alike without their schemes. */
function keyOf(address: string): string {
  return address.replace(/^(https?:)?\/\/|#.*/g, '');
}

export class Files {
  readonly packages: Packages;
  /** What URL.createObjectURL has named. */
  readonly blobs = new Map<string, Blob>();
  readonly #maps = new Map<string, string>();

  constructor(private readonly settings: Settings) {
    this.packages = new Packages(settings.root);
    for (const map of settings.maps) {
      const at = map.lastIndexOf('=');
      this.#maps.set(keyOf(map.slice(0, at)), map.slice(at + 1));
    }
  }

  /** The address of the local copy of a remote file, if there is one; otherwise the address itself. */
  locate(url: string, isModule = false): string {
    const { root, page } = this.settings;
    const local = pathOf(url);
    if (local !== undefined && !local.startsWith(root)) {
      // An address such as /src/main.js counts from the top of a site, which is one of these two.
      const found = firstReadable([dirname(page), root].map((top) => join(top, local)));
      return found ? urlOf(found) : url;
    }
    if (local !== undefined || !/^https?:/.test(url)) return url;
    const mapped = this.#maps.get(keyOf(url)) ?? this.#maps.get(keyOf(url).replace(/\?.*/, ''));
    if (mapped === '') return 'data:,';
    const path = mapped ?? this.packages.findCopy(new URL(url), dirname(page), isModule);
    return path === undefined ? url : urlOf(path);
  }

  /** What this throws names the file and the cause. */
  read(address: string): Buffer {
    const url = this.locate(address);
    const data = /^data:([^,]*),([^#]*)/s.exec(url);
    if (data)
      return /;\s*base64\s*$/i.test(data[1]) ? Buffer.from(unescape(data[2]).toString(), 'base64') : unescape(data[2]);
    const path = pathOf(url);
    if (path === undefined) {
      throw new Error(
        `${url} is remote and has no local copy, and a page has no network: ` +
          `download it and add --map '${url}=FILE', or install its package with npm beside the page`,
      );
    }
    try {
      return readFile(path);
    } catch (cause) {
      throw new Error(`cannot read '${nameOf(url)}': ${(cause as Error).message}`, { cause });
    }
  }

  /** As read, for blobs too. */
  async load(url: string): Promise<Buffer> {
    const blob = this.blobs.get(url);
    return blob ? Buffer.from(await blob.arrayBuffer()) : this.read(url);
  }
}
