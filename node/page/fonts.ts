// A page's own fonts, from @font-face rules and FontFace objects.
import { registerFont } from '../src/index.js';
import { define, implOf } from './internals.js';
import { reasonOf } from './report.js';
import type { Services } from './services.js';
import { splitValue, type Style } from './styles.js';

interface Descriptors {
  weight?: string;
  style?: string;
}

function unquote(name: string): string {
  return name.replace(/^['"]|['"]$/g, '');
}

export class Fonts {
  readonly #seen = new WeakSet<Element>();
  #version = -1; // of the document, when it was last searched

  constructor(private readonly services: Services) {
    const { window, clock } = services;
    const add = this.#add.bind(this);
    const faces = new Set<FontFace>();

    class FontFace {
      status = 'unloaded';
      readonly #load: () => Promise<unknown>;
      #loaded: Promise<this> | undefined;

      constructor(
        readonly family: string,
        source: string | BufferSource,
        descriptors: Descriptors = {},
      ) {
        Object.assign(this, { weight: 'normal', style: 'normal' }, descriptors);
        // Browsers have differed on whether quotes are a part of this name.
        const names = [...new Set([family, unquote(family)])];
        this.#load = () => Promise.all(names.map((name) => add(name, source, descriptors, window.document.baseURI)));
        if (typeof source !== 'string') void this.load();
      }

      get loaded(): Promise<this> {
        return this.load();
      }

      load(): Promise<this> {
        return (this.#loaded ??= clock.hold(this.#load()).then(() => Object.assign(this, { status: 'loaded' })));
      }
    }

    const ready = async (): Promise<FontFace[]> => {
      this.adoptElements();
      await Promise.allSettled([...faces].map((face) => face.load()));
      return [...faces];
    };
    define(faces, {
      status: 'loaded',
      get ready() {
        return ready().then(() => faces);
      },
      add(face: FontFace) {
        face.load().catch((error) => services.reporter.warn(reasonOf(error)));
        return Set.prototype.add.call(faces, face);
      },
      load: ready,
      check: () => true,
      addEventListener() {},
      removeEventListener() {},
    });
    define(window, { FontFace });
    define(window.document, { fonts: faces });
  }

  /** Adds the fonts of any style element that is new. */
  adoptElements(): void {
    const { document } = this.services.window;
    if (this.#version === implOf(document)._version) return;
    this.#version = implOf(document)._version;
    for (const element of document.querySelectorAll('style')) {
      if (!this.#seen.has(element)) this.adoptSheet(element.textContent, document.baseURI);
      this.#seen.add(element);
    }
  }

  /** From the text, since jsdom's parser drops a list of sources. */
  adoptSheet(css: string, base: string): void {
    const { clock, reporter } = this.services;
    for (const [, rule] of css.replace(/\/\*.*?\*\//gs, '').matchAll(/@font-face\s*\{([^}]*)/gi)) {
      const declarations = splitValue(rule, ';').map((each) => /^([\w-]*)\s*:?\s*(.*)/.exec(each)!.slice(1));
      const values = Object.fromEntries(declarations) as Style;
      const descriptors = { weight: values['font-weight'], style: values['font-style'] };
      const adding = this.#add(unquote(values['font-family'] ?? ''), values.src ?? '', descriptors, base);
      void clock.hold(adding.catch((error) => reporter.warn(reasonOf(error))));
    }
  }

  /** From the first of its sources that loads. A local file's font is there before this returns. */
  async #add(
    family: string,
    source: string | BufferSource,
    { weight, style }: Descriptors,
    base: string,
  ): Promise<void> {
    const { files } = this.services;
    // A range of weights is a variable font's, which knows its own.
    const face = {
      family,
      weight: weight?.includes(' ') ? undefined : weight || 'normal',
      style: style?.split(' ')[0] || 'normal',
    };
    if (typeof source !== 'string') return registerFont(source, face);
    let failure: unknown;
    for (const [, , address] of source.matchAll(/url\(\s*(['"]?)(.*?)\1\s*\)/g)) {
      try {
        const url = new URL(address, base).href;
        return registerFont(files.blobs.has(url) ? await files.load(url) : files.read(url), face);
      } catch (error) {
        failure = error;
      }
    }
    if (failure) throw new Error(`the font ${family} is missing: ${reasonOf(failure)}`);
  }
}
