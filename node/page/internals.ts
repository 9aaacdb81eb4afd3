// All that we know of jsdom beyond its public interface, which is why package.json pins its version.
/* eslint-disable @typescript-eslint/no-require-imports */
import type { DOMWindow } from 'jsdom';

export type PageWindow = DOMWindow & typeof globalThis;

/** The object behind a node. */
export interface Impl {
  _attrModified(name: string, value: string | null, old: string | null): void;
  /** Counts the changes to the node and all below it. */
  _version: number;
  /** Of a script. */
  _alreadyStarted: boolean;
  _parserInserted: boolean;
  _attached: boolean;
  _eval(): void;
  _fetchExternalScript(): void;
  /** Of a text node, from the parser. */
  sourceCodeLocation?: { startLine: number };
  /** Of an image. */
  _updateTheImageData(): void;
}

interface Request {
  element: Impl;
  onLoad(bytes: Buffer): void;
}

interface DocumentImpl extends Impl {
  readyState: DocumentReadyState;
  _currentScript: Impl | null;
  _writeAfterElement?: Impl;
  _resourceLoader: { fetch(url: string, request: Request): null };
  close(): void;
}

const utils = require('jsdom/lib/jsdom/living/generated/utils.js') as {
  implForWrapper(node: object): Impl;
  wrapperForImpl(impl: Impl): Element;
};

export function implOf(node: Document): DocumentImpl;
export function implOf(node: Node): Impl;
export function implOf(node: Node): Impl {
  return utils.implForWrapper(node);
}

export function elementOf(impl: Impl): Element {
  return utils.wrapperForImpl(impl);
}

const originals = new Map<string, Impl>();

/** Replaces methods of every element of a kind. `replace` is given jsdom's own. */
export function replaceMethods(
  window: PageWindow,
  tag: string,
  replace: (original: Impl) => Partial<Impl> & ThisType<Impl>,
): void {
  const prototype = Object.getPrototypeOf(implOf(window.document.createElement(tag))) as Impl;
  if (!originals.has(tag)) {
    const parent = Object.getPrototypeOf(prototype) as object;
    originals.set(tag, Object.create(parent, Object.getOwnPropertyDescriptors(prototype)) as Impl);
  }
  Object.assign(prototype, replace(originals.get(tag)!));
}

/** Gives window.onerror its turn, and then the virtual console. */
export const reportException = require('jsdom/lib/jsdom/living/helpers/runtime-script-errors.js') as (
  window: PageWindow,
  error: unknown,
) => void;

/** Adds or replaces members, accessors too. `this` in them is a `Self`. */
export function define<Self extends object>(target: Self, members: object & ThisType<Self>): void {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}
