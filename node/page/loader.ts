// Loading a document as a browser does, but with no waiting: its scripts, its style sheets and its load events.
import vm from 'node:vm';

import { decodeText, pathOf, urlOf } from './files.js';
import type { Fonts } from './fonts.js';
import { elementOf, implOf, replaceMethods, reportException } from './internals.js';
import { Modules } from './modules.js';
import { Explained, reasonOf } from './report.js';
import { fire, type Services } from './services.js';

const CLASSIC = /^((text|application)\/(x-)?(java|ecma|j|live)script[\d.]*)?$/;

export class Loader {
  readonly #modules: Modules;
  readonly #libraries: string[];
  readonly #deferred: (() => void)[] = [];

  constructor(
    private readonly services: Services,
    private readonly fonts: Fonts,
  ) {
    const { window } = services;
    this.#modules = new Modules(services);
    this.#libraries = [...services.settings.scripts];
    const prepare = (script: Element): void => this.#prepare(script as HTMLScriptElement);
    replaceMethods(window, 'script', () => ({
      _eval() {
        prepare(elementOf(this));
      },
      _fetchExternalScript() {
        if (!this._parserInserted) prepare(elementOf(this));
      },
    }));
    const document = implOf(window.document);
    document.close = () => {}; // finish() does that part
    document._resourceLoader.fetch = (url, request) => {
      const element = elementOf(request.element);
      if (element.localName === 'link' || element.localName === 'style') {
        this.#loadStyleSheet(element, url, (bytes) => request.onLoad(bytes));
      }
      return null;
    };
  }

  /** Call once the document is parsed. */
  async finish(): Promise<void> {
    const { services } = this;
    const { clock, window } = services;
    const document = implOf(window.document);
    this.#runLibraries();
    this.fonts.adoptElements();
    await clock.settle();
    await clock.run(() => (document.readyState = 'interactive'));
    for (const task of this.#deferred) await clock.run(task);
    await clock.run(() => fire(services, window.document, 'DOMContentLoaded', true));
    await clock.runTimers(); // and so the images' events
    await clock.run(() => (document.readyState = 'complete'));
    await clock.run(() => fire(services, window.document, 'load')); // which jsdom passes to the window
  }

  /** Those of --script, once. They wait for the document's first script, as some need a root element. */
  #runLibraries(): void {
    const { document } = this.services.window;
    for (const path of this.#libraries.splice(0)) {
      this.#runFile(Object.assign(document.createElement('script'), { src: urlOf(path) }));
    }
  }

  #loadStyleSheet(element: Element, url: string, use: (bytes: Buffer) => void): void {
    const { clock, files, reporter, window } = this.services;
    let outcome = 'load';
    try {
      const text = decodeText(files.read(url), window.document.characterSet);
      this.fonts.adoptSheet(text, url);
      use(Buffer.from(`\ufeff${text}`)); // the mark overrides the document's encoding
    } catch (error) {
      reporter.warn(reasonOf(error));
      outcome = 'error';
    }
    clock.post(() => fire(this.services, element, outcome));
  }

  #prepare(script: HTMLScriptElement): void {
    const { clock, window } = this.services;
    const impl = implOf(script);
    const type = script.type.trim().toLowerCase();
    const isExternal = script.hasAttribute('src');
    if (impl._alreadyStarted || !impl._attached || script.ownerDocument !== window.document) return;
    if (isExternal ? !script.getAttribute('src') : !script.text) return;
    impl._alreadyStarted = true;
    this.#runLibraries();
    this.fonts.adoptElements();

    const isParsing = window.document.readyState === 'loading' && impl._parserInserted;
    const later = (task: () => void): unknown => (isParsing ? this.#deferred.push(task) : clock.post(task));
    if (type === 'importmap') clock.attempt(() => this.#addImports(script));
    else if (type === 'module') later(() => this.#runModule(script));
    else if (!CLASSIC.test(type) || script.hasAttribute('nomodule')) return;
    else if (!isExternal) this.#runClassic(script, inlineSource(script), window.document.URL);
    else if (isParsing && !script.hasAttribute('defer') && !script.hasAttribute('async')) this.#runFile(script);
    else later(() => this.#runFile(script));
  }

  #addImports(script: HTMLScriptElement): void {
    const { imports = {} } = JSON.parse(script.text) as { imports?: Record<string, string> };
    for (const [key, url] of Object.entries(imports)) this.#modules.imports.set(key, new URL(url, script.baseURI).href);
  }

  #runModule(script: HTMLScriptElement): void {
    const { window, reporter } = this.services;
    const running = script.src
      ? this.#modules.run(script.src)
      : this.#modules.run(script.baseURI, inlineSource(script));
    running.then(
      () => fire(this.services, script, 'load'),
      (error) => (error instanceof Explained ? reporter.error(error) : reportException(window, error)),
    );
  }

  #runFile(script: HTMLScriptElement): void {
    const { files, reporter, window } = this.services;
    let source: string;
    try {
      source = decodeText(files.read(script.src), script.getAttribute('charset') ?? window.document.characterSet);
    } catch (error) {
      // A page does not count on a script that it does not wait for, such as a visitor counter.
      const isNeeded =
        implOf(script)._parserInserted && !script.hasAttribute('async') && !script.hasAttribute('onerror');
      // Nor on a local one that is not there, or it would not have worked for its author.
      if (isNeeded && pathOf(script.src) === undefined) reporter.error(new Explained(reasonOf(error)));
      else reporter.warn(reasonOf(error));
      reporter.lacksScript ||= isNeeded;
      return fire(this.services, script, 'error');
    }
    this.#runClassic(script, source, script.src);
    fire(this.services, script, 'load');
  }

  #runClassic(script: HTMLScriptElement, source: string, filename: string): void {
    const { window } = this.services;
    const document = implOf(window.document);
    const { _currentScript, _writeAfterElement } = document;
    document._currentScript = document._writeAfterElement = implOf(script);
    const options = { filename, importModuleDynamically: this.#modules.importerFor(filename) };
    this.services.clock.attempt(() => new vm.Script(source, options).runInContext(window, { displayErrors: false }));
    Object.assign(document, { _currentScript, _writeAfterElement });
  }
}

/** With blank lines before it, so that its lines have the numbers that they have in the document. */
function inlineSource(script: HTMLScriptElement): string {
  return '\n'.repeat((implOf(script.firstChild!).sourceCodeLocation?.startLine ?? 1) - 1) + script.text;
}
