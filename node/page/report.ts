// Telling the user what a page prints, and what goes wrong in it.
import { writeSync } from 'node:fs';
import { SourceMap, type SourceMapPayload } from 'node:module';
import { format, inspect } from 'node:util';

import { fail, Message, send } from './channel.js';
import { nameOf } from './files.js';

const MOST_REMEMBERED = 1000;
const PLACE = /(https?:\/\/\S*?):(\d+)(?::(\d+))?\)?$/gm;
const LIBRARY = /\/node_modules\/|\.min\.js$|\/p5[.\w]*\.js$/;

export const WEBGL = 'the page draws with WebGL, and Kineo has only the 2D canvas; record this page in a browser';

/** An error whose message says all that there is to say. */
export class Explained extends Error {}

export function print(...values: unknown[]): void {
  const bytes = Buffer.from(`${format(...values)}\n`);
  for (let sent = 0; sent < bytes.length;) sent += writeSync(2, bytes, sent);
}

export function reasonOf(error: unknown): string {
  return (error as Error).message;
}

export class Reporter {
  /** A canvas of the page was refused a WebGL context, and has got no other. */
  wantsWebgl: () => boolean = () => false;
  /** A script that the page waits for could not be read. */
  lacksScript = false;
  readonly #said = new Set<string>();
  readonly #sourceMaps = new Map<string, SourceMap>();

  constructor(private readonly isLive: boolean) {}

  addSourceMap(url: string, json: string): void {
    this.#sourceMaps.set(url, new SourceMap(JSON.parse(json) as SourceMapPayload));
  }

  /** Says each thing once. */
  warn(message: string): void {
    if (this.#said.has(message)) return;
    if (this.#said.size < MOST_REMEMBERED) this.#said.add(message);
    print('kineo: %s', message);
  }

  /** What the page threw and did not catch. */
  error(thrown: unknown): void {
    if (this.wantsWebgl()) fail(WEBGL);
    const message = thrown instanceof Explained ? thrown.message : this.#describe(thrown);
    if (!this.isLive) fail(message);
    if (!this.#said.has(message)) send(Message.Problem, [], message);
    this.warn(message);
  }

  #describe(thrown: unknown): string {
    const { name, message, stack } = Object(thrown) as Partial<Error>;
    const what = name && message !== undefined ? `${name}: ${message}` : `uncaught ${inspect(thrown)}`;
    // The user's own line says more than a library's.
    const places = [...String(stack).replace(what, '').matchAll(PLACE)];
    const [, url, line, column] = places.find((place) => !LIBRARY.test(place[1])) ?? places[0] ?? [];
    if (!url) return what;
    const origin = this.#sourceMaps.get(url)?.findOrigin(Number(line), Number(column ?? 1));
    return `${nameOf(url)}:${origin && 'lineNumber' in origin ? origin.lineNumber : line}: ${what}`;
  }
}
