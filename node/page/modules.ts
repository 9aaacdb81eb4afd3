// Module scripts: finding, compiling and running them.
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import vm from 'node:vm';

import type * as Esbuild from 'esbuild-wasm';

import { decodeText, nameOf, pathOf, urlOf } from './files.js';
import { completions, firstReadable } from './packages.js';
import { Explained, reasonOf } from './report.js';
import type { Services } from './services.js';

let compiler: Promise<typeof Esbuild> | undefined;

/** esbuild's build for browsers, as the others start a process. */
async function loadCompiler(): Promise<typeof Esbuild> {
  Object.assign(globalThis, { self: globalThis });
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- few pages need it
  const esbuild = require('esbuild-wasm/lib/browser.js') as typeof Esbuild;
  const wasmModule = new WebAssembly.Module(readFileSync(require.resolve('esbuild-wasm/esbuild.wasm')));
  await esbuild.initialize({ wasmModule, worker: false });
  return esbuild;
}

async function transform(source: string, url: string, loader: 'js' | 'ts'): Promise<Esbuild.TransformResult> {
  const esbuild = await (compiler ??= loadCompiler());
  try {
    return await esbuild.transform(source, { loader, sourcemap: true, target: 'es2022' });
  } catch (error) {
    const [{ location, text }] = (error as Esbuild.TransformFailure).errors;
    throw new Explained(`${nameOf(url)}:${location?.line}: SyntaxError: ${text}`);
  }
}

export class Modules {
  /** The page's import map: specifiers, or prefixes that end in a slash, and their addresses. */
  readonly imports = new Map<string, string>();
  readonly #modules = new Map<string, Promise<vm.Module>>();
  #linking: Promise<unknown> = Promise.resolve();

  constructor(private readonly services: Services) {}

  /** Runs a file, or with `source` a script within it. Resolves when the module has finished. */
  async run(url: string, source?: string): Promise<vm.Module> {
    const { clock, files } = this.services;
    // One graph at a time, since Node cannot link to a module that is still linking.
    const linked = this.#linking.then(async () => {
      const module = await (source === undefined ? this.#get(files.locate(url, true)) : this.#compile(url, source));
      if (module.status === 'unlinked') {
        await module.link((specifier, parent) => this.#get(this.#resolve(specifier, parent.identifier)));
      }
      return module;
    });
    this.#linking = linked.catch(() => {});
    const module = await clock.hold(linked);
    await module.evaluate();
    return module;
  }

  /** What import() does in the script at an address. */
  importerFor(url: string): (specifier: string) => Promise<vm.Module> {
    return async (specifier) => this.run(this.#resolve(specifier, url));
  }

  #resolve(written: string, parent: string): string {
    const { files, window } = this.services;
    const key = [...this.imports.keys()]
      .filter((each) => each === written || (each.endsWith('/') && written.startsWith(each)))
      .sort()
      .at(-1);
    const specifier = key === undefined ? written : this.imports.get(key) + written.slice(key.length);
    if (/^(\.{0,2}\/|[a-z]+:)/i.test(specifier)) {
      const url = files.locate(new URL(specifier, parent).href, true);
      const path = pathOf(url);
      const found = path && firstReadable(completions(path));
      return found ? urlOf(found) : url;
    }
    const found = files.packages.findModule(specifier, dirname(pathOf(parent) ?? pathOf(window.document.URL)!));
    if (found) return urlOf(found);
    throw new Explained(`${nameOf(parent)}: cannot import '${specifier}': install it with npm, or add an import map`);
  }

  #get(url: string): Promise<vm.Module> {
    if (!this.#modules.has(url)) this.#modules.set(url, this.#load(url));
    return this.#modules.get(url)!;
  }

  async #load(url: string): Promise<vm.Module> {
    const { files, reporter } = this.services;
    const bytes = await files.load(url).catch((error) => Promise.reject(new Explained(reasonOf(error))));
    const source = decodeText(bytes);
    const ending = /\.(\w+)$/.exec(new URL(url).pathname)?.[1] ?? '';
    if (ending === 'json') return this.#compile(url, `export default JSON.parse(${JSON.stringify(source)});`);
    if (ending === 'css') {
      const style = `Object.assign(document.createElement('style'), { textContent: ${JSON.stringify(source)} })`;
      return this.#compile(url, `document.head.append(${style});`);
    }
    if (ending !== 'ts' && ending !== 'mts') return this.#compile(url, source);
    const { code, map } = await transform(source, url, 'ts');
    reporter.addSourceMap(url, map);
    return this.#compile(url, code);
  }

  async #compile(url: string, source: string): Promise<vm.Module> {
    try {
      return new vm.SourceTextModule(source, {
        identifier: url,
        context: this.services.window,
        initializeImportMeta: (meta) => Object.assign(meta, { url }),
        importModuleDynamically: this.importerFor(url),
      });
    } catch (error) {
      await transform(source, url, 'js'); // which gives the line, as Node does not
      throw new Explained(`${nameOf(url)}: SyntaxError: ${reasonOf(error)}`);
    }
  }
}
