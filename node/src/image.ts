import { Resource } from './batch.js';
import { blame, bytesOf, bytesOfSync, type FileSource } from './files.js';
import { pixels } from './image-source.js';
import { type Handle, native } from './native.js';
import { nameInterface } from './webidl.js';

/** One setting of `src`, and what came of it. */
interface Load {
  readonly source: FileSource;
  readonly picture?: { resource: Resource; width: number; height: number };
  readonly error?: Error;
  /** Not even its size is known. By the standard, drawing such an image throws, and a damaged one draws nothing. */
  readonly isBroken?: boolean;
}

function loaded(source: FileSource, handle: Handle): Load {
  const [width, height] = native.imageSize(handle);
  return { source, picture: { resource: new Resource(handle), width, height } };
}

function loadNow(source: FileSource): Load {
  let bytes: Uint8Array | undefined;
  try {
    bytes = bytesOfSync(source);
    return loaded(source, native.decode(bytes, false));
  } catch (error) {
    return { source, error: blame(source, error), isBroken: !bytes || !native.hasSize(bytes) };
  }
}

let imageOf: (load: Load) => Image;

/** A PNG, JPEG, WebP or GIF picture. Setting `src` decodes it at once, and `onload` or `onerror` follows. */
export class Image extends EventTarget {
  onload: ((this: Image, event: Event) => void) | null = null;
  onerror: ((this: Image, error: Error) => void) | null = null;
  #load: Load = { source: '' };
  #width: number | undefined;
  #height: number | undefined;

  constructor(width?: number, height?: number) {
    super();
    if (width !== undefined) this.width = width;
    if (height !== undefined) this.height = height;
  }

  static {
    imageOf = (load) => {
      const image = new Image();
      image.#load = load;
      return image;
    };
    nameInterface(this);
  }

  get src(): FileSource {
    return this.#load.source;
  }

  set src(source: FileSource) {
    if (source === '') {
      this.#load = { source };
      return;
    }
    const load = (this.#load = loadNow(source));
    queueMicrotask(() => {
      if (this.#load === load) this.#announce(load);
    });
  }

  #announce({ error }: Load): void {
    const event = new Event(error ? 'error' : 'load');
    const handle = (): void => (error ? this.onerror?.(error) : this.onload?.(event));
    this.addEventListener(event.type, handle, { once: true }); // so that the event has its target
    this.dispatchEvent(event);
  }

  get naturalWidth(): number {
    return this.#load.picture?.width ?? 0;
  }

  get naturalHeight(): number {
    return this.#load.picture?.height ?? 0;
  }

  /** As in browsers, setting the width or height does not change how the image is drawn. */
  get width(): number {
    return this.#width ?? this.naturalWidth;
  }

  set width(width: number) {
    this.#width = width >>> 0;
  }

  get height(): number {
    return this.#height ?? this.naturalHeight;
  }

  set height(height: number) {
    this.#height = height >>> 0;
  }

  get complete(): boolean {
    return true;
  }

  decode(): Promise<void> {
    const { picture, error } = this.#load;
    if (picture) return Promise.resolve();
    return Promise.reject(new DOMException(error?.message ?? 'the image has no source', 'EncodingError'));
  }

  /** @internal */
  [pixels](): Resource | null {
    const { picture, error, isBroken } = this.#load;
    if (isBroken) throw new DOMException(`the image is broken: ${error?.message}`, 'InvalidStateError');
    return picture?.resource ?? null;
  }
}

/** Reads and decodes an image on other threads. */
export async function loadImage(source: FileSource): Promise<Image> {
  const found = bytesOf(source);
  const bytes = found instanceof Promise ? await found : found; // a buffer is copied before this call returns
  try {
    return imageOf(loaded(source, await native.decode(bytes, true)));
  } catch (error) {
    throw blame(source, error);
  }
}
