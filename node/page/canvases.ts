// Canvas elements, on the package's canvas, and the classes that go with them.
import { pixels } from '../src/image-source.js';
import * as kineo from '../src/index.js';
import { define, elementOf, replaceMethods } from './internals.js';
import type { Services } from './services.js';

const WEBGL = /webgl|webgpu/;

/** The package's own class also has methods for Node. */
class OffscreenCanvas extends kineo.Canvas {}

export function bitmapOf(source: kineo.CanvasImageSource | kineo.ImageData, crop: number[] = []): kineo.Canvas {
  const { naturalWidth = source.width, naturalHeight = source.height } = source as Partial<kineo.Image>;
  const [x = 0, y = 0, width = naturalWidth, height = naturalHeight] = crop;
  const bitmap = new kineo.Canvas(width, height);
  if (source instanceof kineo.ImageData) bitmap.getContext('2d').putImageData(source, -x, -y);
  else bitmap.getContext('2d').drawImage(source, -x, -y);
  return Object.assign(bitmap, { close() {} });
}

export class Canvases {
  /** Counts the contexts that the page has taken. */
  contextCount = 0;
  readonly #surfaces = new WeakMap<Element, kineo.Canvas>();
  readonly #contexts = new WeakMap<Element, { isOpaque: boolean }>();
  readonly #refused = new WeakSet<Element>(); // a WebGL context
  #hasRefused = false;

  constructor(private readonly services: Services) {
    const { window } = services;
    const { CanvasGradient, CanvasPattern, CanvasRenderingContext2D, DOMMatrix, DOMPoint, ImageData, Path2D } = kineo;
    define(window, { CanvasGradient, CanvasPattern, CanvasRenderingContext2D, DOMMatrix, DOMPoint, ImageData, Path2D });
    define(window, { TextMetrics: kineo.TextMetrics, WebKitCSSMatrix: DOMMatrix, OffscreenCanvas });
    define(window, { Uint8ClampedArray }); // so that an ImageData's pixels are instances of the page's
    define(OffscreenCanvas.prototype, {
      transferToImageBitmap() {
        const bitmap = bitmapOf(this);
        this.width += 0; // which clears it
        return bitmap;
      },
    });
    this.#installElement();
  }

  surfaceOf(element: Element): kineo.Canvas {
    let surface = this.#surfaces.get(element);
    if (!surface) {
      const { threads } = this.services.settings;
      surface = new kineo.Canvas(sideOf(element, 'width'), sideOf(element, 'height'), { threads });
      this.#surfaces.set(element, surface);
    }
    return surface;
  }

  hasContext(element: Element): boolean {
    return this.#contexts.has(element);
  }

  isOpaque(element: Element): boolean {
    return this.#contexts.get(element)?.isOpaque ?? false;
  }

  /** The canvases in the document. */
  get all(): HTMLCanvasElement[] {
    return Array.from(this.services.window.document.getElementsByTagName('canvas'));
  }

  /** The page asked for WebGL and did not fall back. */
  wantsWebgl(): boolean {
    return (
      this.all.some((each) => this.#refused.has(each) && !this.hasContext(each)) ||
      (this.#hasRefused && this.contextCount === 0)
    );
  }

  #getContext(element: Element, kind: string, settings?: { alpha?: boolean }): kineo.CanvasRenderingContext2D | null {
    if (WEBGL.test(kind)) {
      this.#refused.add(element);
      this.#hasRefused = true;
    }
    if (kind !== '2d') return null;
    const context = this.surfaceOf(element).getContext('2d');
    if (!this.hasContext(element)) {
      this.#contexts.set(element, { isOpaque: settings?.alpha === false });
      Object.defineProperty(context, 'canvas', { value: element });
      this.contextCount++;
    }
    return context;
  }

  #installElement(): void {
    const { window, clock } = this.services;
    const surfaces = this.#surfaces;
    const surfaceOf = this.surfaceOf.bind(this);
    const getContext = this.#getContext.bind(this);
    replaceMethods(window, 'canvas', (original) => ({
      _attrModified(name, value, old) {
        const element = elementOf(this);
        const surface = surfaces.get(element);
        if (surface && (name === 'width' || name === 'height')) surface[name] = sideOf(element, name);
        // Setting a size to what it is, which is a way to clear, leaves the layout alone.
        if (value !== old) original._attrModified.call(this, name, value, old);
      },
    }));
    const prototype = window.HTMLCanvasElement.prototype;
    for (const side of ['width', 'height'] as const) {
      Object.defineProperty(prototype, side, {
        get(this: Element) {
          return surfaces.get(this)?.[side] ?? sideOf(this, side); // pages read it in their inner loops
        },
      });
    }
    define(prototype, {
      getContext(kind: string, settings?: object) {
        return getContext(this, kind, settings);
      },
      transferControlToOffscreen() {
        return getContext(this, '2d') && surfaceOf(this);
      },
      toDataURL(type?: string, quality?: number) {
        return surfaceOf(this).toDataURL(type, quality);
      },
      toBlob(callback: BlobCallback, type?: string, quality?: number) {
        clock.postAfter(surfaceOf(this).convertToBlob({ type, quality }), callback, () => callback(null));
      },
      [pixels](mustLast: boolean) {
        return surfaceOf(this)[pixels](mustLast);
      },
    });
  }
}

function sideOf(element: Element, side: 'width' | 'height'): number {
  const size = parseInt(element.getAttribute(side) ?? '');
  return size >= 0 ? size : side === 'width' ? 300 : 150;
}
