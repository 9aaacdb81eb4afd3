// Finding a library in the node_modules folders around a page.
import { basename, dirname, join } from 'node:path';

import { readFile } from './channel.js';

type Exports = string | null | Exports[] | { [key: string]: Exports };
type Manifest = Partial<Record<'module' | 'main' | 'jsdelivr' | 'unpkg' | 'browser', unknown>> & { exports?: Exports };

const CONDITIONS = ['.', 'browser', 'import', 'module', 'default'];
const BUILD_FOLDERS = ['.', 'dist', 'lib', 'build'];

function tryRead(path: string): Buffer | undefined {
  try {
    return readFile(path);
  } catch {
    return undefined;
  }
}

export function firstReadable(paths: string[]): string | undefined {
  return paths.find((path) => tryRead(path));
}

/** The files that an import may mean, as bundlers have it. */
export function completions(path: string): string[] {
  return [
    path,
    `${path}.ts`,
    `${path}.js`,
    `${path}.mjs`,
    path.replace(/\.js$/, '.ts'),
    `${path}/index.ts`,
    `${path}/index.js`,
  ];
}

function pick(target: Exports | undefined): string | undefined {
  if (typeof target !== 'object' || target === null) return target ?? undefined;
  const choices = Object.entries(target).filter(([key]) => Array.isArray(target) || CONDITIONS.includes(key));
  return choices.map(([, choice]) => pick(choice)).find(Boolean);
}

/** What a package's "exports" give for a file, or for the package itself with ''. */
function exported(exports: Exports | undefined, file: string): string | undefined {
  if (!file) return pick(exports);
  for (const [pattern, target] of Object.entries(exports ?? {})) {
    const [before, after] = pattern.slice(2).split('*');
    if (after === undefined ? file === before : file.startsWith(before) && file.endsWith(after)) {
      return pick(target)?.replace('*', file.slice(before.length, file.length - (after ?? '').length));
    }
  }
  return undefined;
}

/** Splits name/file or name@version/file. */
function split(specifier: string): { name: string; file: string } {
  const [, name, file] = /^((?:@[^/]+\/)?[^/@]*)[^/]*\/?(.*)/s.exec(specifier)!;
  return { name, file };
}

export class Packages {
  constructor(private readonly root: string) {}

  #open(name: string, from: string): { folder: string; manifest: Manifest } | undefined {
    for (let above = from; above.startsWith(this.root); above = dirname(above)) {
      const folder = join(above, 'node_modules', name);
      const json = tryRead(join(folder, 'package.json'));
      if (json) return { folder, manifest: JSON.parse(json.toString()) as Manifest };
      if (above === '/') break;
    }
    return undefined;
  }

  /** The file behind an import such as 'chart.js/auto'. */
  findModule(specifier: string, from: string): string | undefined {
    const { name, file } = split(specifier);
    const found = this.#open(name, from);
    if (!found) return undefined;
    const { exports, module, main } = found.manifest;
    const target =
      exported(exports, file) ?? (file || [module, main, 'index'].find((each) => typeof each === 'string')!);
    return firstReadable(completions(join(found.folder, target)));
  }

  /** The file behind a CDN's address, whatever version that names. */
  findCopy(url: URL, from: string, isModule: boolean): string | undefined {
    const path = url.pathname.replace(/\/\+esm$/, '');
    const library = /^\/ajax\/libs\/([^/]+)\/[^/]+\/(.*)/.exec(path);
    const specifier = path.replace(/^\/(npm\/|gh\/[^/]+\/)?/, '');
    const { name, file } = library ? { name: library[1].toLowerCase(), file: library[2] } : split(specifier);
    const stem = /^[a-z\d]*/i.exec(basename(path))![0]; // of a name such as jquery-3.7.1.min.js
    return (
      this.#findBuild(name, file, from, isModule) ??
      this.#findBuild(name.replace(/\.?js$/, ''), file, from, isModule) ??
      (/^[a-z\d]+([-.]v?[\d.]*\d)?(\.min)?\.js$/i.test(basename(path))
        ? this.#findBuild(stem, `${stem}.js`, from, isModule)
        : undefined)
    );
  }

  #findBuild(name: string, file: string, from: string, isModule: boolean): string | undefined {
    const found = this.#open(name, from);
    if (!found) return undefined;
    const { jsdelivr, unpkg, browser, main } = found.manifest;
    const entry = [jsdelivr, unpkg, browser, main].find((each) => typeof each === 'string');
    if (isModule && !/\.m?js$/.test(file)) return this.findModule(`${name}/${file}`, from);
    const wanted = file || (entry ?? 'index.js');
    const names = [wanted, wanted.replace('.min.', '.'), wanted.replace(/\.js$/, '.min.js')];
    return firstReadable(names.flatMap((each) => BUILD_FOLDERS.map((folder) => join(found.folder, folder, each))));
  }
}
