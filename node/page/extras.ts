// The small things that browsers have and jsdom lacks.
import { Console } from 'node:console';
import { Writable } from 'node:stream';

import { define } from './internals.js';
import { print } from './report.js';
import type { Services } from './services.js';

function createConsole(): Console {
  const stream = new Writable({
    write(text: Buffer, _, done) {
      print('%s', text.toString().replace(/\n$/, ''));
      done();
    },
  });
  return new Console({ stdout: stream, inspectOptions: { depth: 1 } });
}

export function installExtras({ window, clock }: Services): void {
  const nothing = (): void => {};
  define(window, { console: createConsole(), structuredClone, TextDecoder, TextEncoder, ReadableStream });
  define(window, { scroll: nothing, scrollTo: nothing, scrollBy: nothing, focus: nothing, close: nothing });
  define(window, {
    alert: (text: unknown) => print('%s', text),
    confirm: () => true,
    prompt: (_: unknown, text = null) => text,
  });
  define(window, { CSS: { supports: () => false } });
  define(window.navigator, { hardwareConcurrency: 1, maxTouchPoints: 0, getGamepads: () => [] });
  define(window.document, { hasFocus: () => true });
  define(window.Element.prototype, { scrollIntoView: nothing, scrollTo: nothing, requestPointerLock: nothing });
  define(window.Element.prototype, {
    setPointerCapture: nothing,
    releasePointerCapture: nothing,
    hasPointerCapture: () => false,
  });
  define(window.Element.prototype, { requestFullscreen: () => Promise.resolve() });
  define(window.HTMLElement.prototype, {
    get innerText() {
      return this.textContent;
    },
    set innerText(text: string) {
      this.textContent = text;
    },
  });

  // Compiling runs on other threads, and no time may pass meanwhile.
  const wasm = window.WebAssembly;
  const [compile, instantiate] = [wasm.compile, wasm.instantiate];
  define(wasm, {
    compile: (bytes: BufferSource) => clock.hold(compile(bytes)),
    instantiate: (bytes: BufferSource, imports?: WebAssembly.Imports) => clock.hold(instantiate(bytes, imports)),
    instantiateStreaming: async (response: Promise<Response>, imports?: WebAssembly.Imports) =>
      wasm.instantiate(await (await response).arrayBuffer(), imports),
  });
}
