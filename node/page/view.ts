// What a page can ask of its window and its layout: sizes, offsets, computed styles and the observers of those.
import { define, implOf } from './internals.js';
import { type Box, Layout, type Rect } from './layout.js';
import { fire, type Services } from './services.js';
import { matchesMedia, SIDES } from './styles.js';

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 };

export class View {
  #layout: Layout | undefined;
  #version = -1; // of the document that the layout is of
  readonly #observers = new Set<() => void>();

  constructor(private readonly services: Services) {
    const { window, settings } = services;
    this.#setSize(settings.width, settings.height, settings.scale);
    this.#installGeometry();
    this.#installStyles();
    this.#installObservers();
    define(window, {
      matchMedia: (media: string) =>
        Object.assign(new window.EventTarget(), {
          media,
          matches: matchesMedia(window, media),
          addListener() {},
          removeListener() {},
        }),
    });
  }

  /** The same object for as long as the document stays as it is. */
  get layout(): Layout {
    const { window } = this.services;
    const version = implOf(window.document)._version;
    if (version !== this.#version) [this.#layout, this.#version] = [new Layout(window), version];
    return this.#layout!;
  }

  resize(width: number, height: number, density: number): void {
    this.#setSize(width, height, density);
    fire(this.services, this.services.window, 'resize');
  }

  /** Tells observers what has changed since they were last told. */
  notifyObservers(): void {
    for (const notify of this.#observers) notify();
  }

  #setSize(width: number, height: number, devicePixelRatio: number): void {
    const { window } = this.services;
    Object.assign(window, {
      innerWidth: width,
      innerHeight: height,
      outerWidth: width,
      outerHeight: height,
      devicePixelRatio,
    });
    define(window.screen, { width, height, availWidth: width, availHeight: height });
    this.#version = -1;
  }

  #rect({ x, y, width, height }: Rect): DOMRect {
    return new this.services.window.DOMRect(x, y, width, height);
  }

  #installGeometry(): void {
    const { window } = this.services;
    const { document } = window;
    const boundsOf = (element: Element): Rect => this.layout.boxOf(element)?.bounds ?? NOWHERE;
    const offsetParent = (element: Element): Element | null =>
      element === document.body || !this.layout.boxOf(element)
        ? null
        : (this.layout.containerOf(element) ?? document.body);
    const offset = (element: Element, axis: 'x' | 'y'): number => {
      const container = this.layout.containerOf(element);
      return element === document.body ? 0 : boundsOf(element)[axis] - (container ? boundsOf(container)[axis] : 0);
    };
    // In quirks mode, it is the body that stands for the window.
    const client = (element: Element, axis: 0 | 1): number =>
      element === (document.compatMode === 'BackCompat' ? document.body : document.documentElement)
        ? [window.innerWidth, window.innerHeight][axis]
        : (this.layout.boxOf(element)?.client(axis) ?? 0);
    const numbers: Record<string, (element: Element) => number> = {
      offsetLeft: (element) => offset(element, 'x'),
      offsetTop: (element) => offset(element, 'y'),
      offsetWidth: (element) => boundsOf(element).width,
      offsetHeight: (element) => boundsOf(element).height,
      clientLeft: (element) => this.layout.boxOf(element)?.border.left ?? 0,
      clientTop: (element) => this.layout.boxOf(element)?.border.top ?? 0,
      clientWidth: (element) => client(element, 0),
      clientHeight: (element) => client(element, 1),
      scrollWidth: (element) => client(element, 0),
      scrollHeight: (element) => client(element, 1),
    };
    const rectOf = (element: Element): DOMRect => this.#rect(boundsOf(element));
    for (const [name, measure] of Object.entries(numbers)) {
      define(window.HTMLElement.prototype, {
        get [name]() {
          return Math.round(measure(this));
        },
      });
    }
    define(window.HTMLElement.prototype, {
      get offsetParent() {
        return offsetParent(this);
      },
      getBoundingClientRect() {
        return rectOf(this);
      },
      getClientRects() {
        return [rectOf(this)];
      },
    });
  }

  #installStyles(): void {
    const { window } = this.services;
    const declarations = new WeakMap<Box, CSSStyleDeclaration>();
    const inherent = window.getComputedStyle.bind(window);
    window.getComputedStyle = (element) => {
      const box = this.layout.boxOf(element);
      const known = box && declarations.get(box);
      if (known) return known;
      const computed = inherent(element);
      if (!box) return computed;
      for (const [name, value] of Object.entries(box.style)) if (value) computed.setProperty(name, value);
      const { width, height } = box.style['box-sizing'] === 'border-box' ? box.bounds : box.content;
      Object.assign(computed, { width: `${width}px`, height: `${height}px` });
      for (const side of SIDES) {
        computed.setProperty(`margin-${side}`, `${box.margin[side]}px`);
        computed.setProperty(`padding-${side}`, `${box.padding[side]}px`);
        computed.setProperty(`border-${side}-width`, `${box.border[side]}px`);
      }
      declarations.set(box, computed);
      return computed;
    };
  }

  #installObservers(): void {
    const { window, clock } = this.services;
    const observers = this.#observers;
    /** A class whose callback gets an entry for each target whose `state` is new. */
    const observerOf = (state: (box?: Box) => string, entry: (box?: Box) => object): object => {
      const boxOf = (target: Element): Box | undefined => this.layout.boxOf(target);
      return class {
        readonly #states = new Map<Element, string>();
        readonly #notify: () => void;

        constructor(callback: (entries: object[], observer: object) => void) {
          this.#notify = () => {
            const changed = [...this.#states].filter(([target, old]) => state(boxOf(target)) !== old);
            for (const [target] of changed) this.#states.set(target, state(boxOf(target)));
            const entries = changed.map(([target]) => ({ target, ...entry(boxOf(target)) }));
            if (entries.length > 0) clock.attempt(() => callback(entries, this));
          };
        }

        observe(target: Element): void {
          this.#states.set(target, state());
          observers.add(this.#notify);
        }

        unobserve(target: Element): void {
          this.#states.delete(target);
        }

        disconnect(): void {
          this.#states.clear();
          observers.delete(this.#notify);
        }
      };
    };
    const sizes = ({ width, height }: Rect, scale = 1): object[] => [
      { inlineSize: width * scale, blockSize: height * scale },
    ];
    define(window, {
      ResizeObserver: observerOf(
        (box) => String(box?.size ?? [0, 0]),
        (box) => ({
          contentRect: this.#rect({
            ...(box?.content ?? NOWHERE),
            x: box?.padding.left ?? 0,
            y: box?.padding.top ?? 0,
          }),
          contentBoxSize: sizes(box?.content ?? NOWHERE),
          borderBoxSize: sizes(box?.bounds ?? NOWHERE),
          devicePixelContentBoxSize: sizes(box?.content ?? NOWHERE, window.devicePixelRatio),
        }),
      ),
      // All that is displayed counts as in view, since nobody can scroll to it.
      IntersectionObserver: observerOf(
        (box) => String(!!box),
        (box) => ({
          isIntersecting: !!box,
          intersectionRatio: box ? 1 : 0,
          boundingClientRect: this.#rect(box?.bounds ?? NOWHERE),
        }),
      ),
    });
  }
}
