// Image elements and bitmaps.
import { pixels } from '../src/image-source.js';
import { type CanvasImageSource, Image } from '../src/index.js';
import { bitmapOf } from './canvases.js';
import { nameOf } from './files.js';
import { define, elementOf, implOf, replaceMethods } from './internals.js';
import { reasonOf } from './report.js';
import { fire, type Services } from './services.js';

interface Load {
  readonly url: string;
  picture?: Image;
  isComplete?: boolean;
}

/** Throws the reason if the bytes are no image. */
export function decodeImage(bytes: Uint8Array): Image {
  const picture = new Image();
  picture.src = bytes;
  picture[pixels]();
  return picture;
}

export function installImages(services: Services): void {
  const { window, clock, files, reporter } = services;
  const loads = new WeakMap<Element, Load>();

  const fetchImage = async (url: string): Promise<Image> => {
    const bytes = await files.load(url);
    try {
      return decodeImage(bytes);
    } catch (cause) {
      throw new Error(`'${nameOf(url)}': ${reasonOf(cause)}`, { cause });
    }
  };
  const start = (element: HTMLImageElement): void => {
    const url = element.getAttribute('src') ? element.src : '';
    const previous = loads.get(element);
    if (!url) return void loads.delete(element);
    // The old picture stays until the new one is there.
    const load: Load = { url, picture: previous?.picture };
    loads.set(element, load);
    const finish = (picture: Image | undefined): void => {
      if (loads.get(element) !== load) return;
      Object.assign(load, { picture, isComplete: true });
      if (element.isConnected) implOf(window.document)._version++; // for a new layout
      fire(services, element, picture ? 'load' : 'error');
    };
    clock.postAfter(fetchImage(url), finish, (error) => {
      reporter.warn(reasonOf(error));
      finish(undefined);
    });
  };
  replaceMethods(window, 'img', (original) => ({
    _updateTheImageData() {},
    _attrModified(name, value, old) {
      original._attrModified.call(this, name, value, old);
      if (name === 'src') start(elementOf(this) as HTMLImageElement);
    },
  }));

  const prototype = window.HTMLImageElement.prototype;
  for (const [side, natural] of [
    ['width', 'naturalWidth'],
    ['height', 'naturalHeight'],
  ] as const) {
    const get = function (this: Element): number {
      return loads.get(this)?.picture?.[natural] ?? 0;
    };
    Object.defineProperty(prototype, natural, { get });
    Object.defineProperty(prototype, side, {
      get(this: Element) {
        return this.hasAttribute(side) ? parseInt(this.getAttribute(side)!) || 0 : get.call(this);
      },
    });
  }
  define(prototype, {
    get complete() {
      return loads.get(this)?.isComplete ?? !loads.has(this);
    },
    async decode() {
      if (!this.complete)
        await new Promise((done) => ['load', 'error'].map((type) => this.addEventListener(type, done)));
      if (!loads.get(this)?.picture) throw new window.DOMException('the image cannot be decoded', 'EncodingError');
    },
    [pixels]() {
      const load = loads.get(this);
      if (load?.isComplete && !load.picture)
        throw new DOMException(`'${nameOf(load.url)}' did not load`, 'InvalidStateError');
      return load?.picture?.[pixels]() ?? null;
    },
  });
  define(window.HTMLVideoElement.prototype, {
    [pixels]() {
      reporter.warn('a video element draws nothing, as Kineo does not decode video');
      return null;
    },
  });

  const createBitmap = async (source: CanvasImageSource | Blob, crop: number[]): Promise<unknown> =>
    bitmapOf(source instanceof Blob ? decodeImage(new Uint8Array(await source.arrayBuffer())) : source, crop);
  define(window, {
    createImageBitmap: (source: CanvasImageSource | Blob, ...crop: number[]) =>
      clock.hold(createBitmap(source, crop.length >= 4 ? crop : [])),
  });
}
