// Workers and message ports. A worker has its own globals, but shares the page's thread and clock.
import vm from 'node:vm';

import { decodeText } from './files.js';
import { define } from './internals.js';
import { Explained, reasonOf } from './report.js';
import { announce, type Services } from './services.js';

// prettier-ignore
const SHARED = [
  'console', 'performance', 'Date', 'setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'navigator',
  'requestAnimationFrame', 'cancelAnimationFrame', 'fetch', 'OffscreenCanvas', 'ImageData', 'Path2D', 'DOMMatrix',
  'createImageBitmap', 'Math', 'crypto', 'Blob', 'URL', 'TextDecoder', 'TextEncoder', 'structuredClone', 'WebAssembly',
];

export function installWorkers({ window, clock, files }: Services): void {
  class MessagePort extends EventTarget {
    other: MessagePort | undefined;

    /** What is transferred is passed as it is; all else is copied. */
    postMessage(message: unknown, transferred?: unknown[]): void {
      const data = transferred?.length ? message : structuredClone(message);
      clock.post(() => this.other && announce(this.other, 'message', { data }));
    }

    start(): void {}

    close(): void {
      if (this.other) this.other = this.other.other = undefined;
    }
  }

  class MessageChannel {
    readonly port1 = new MessagePort();
    readonly port2 = Object.assign(new MessagePort(), { other: this.port1 });

    constructor() {
      this.port1.other = this.port2;
    }
  }

  class Worker extends MessagePort {
    constructor(address: string | URL) {
      super();
      const url = new URL(address, window.document.baseURI).href;
      const scope = vm.createContext(vm.constants.DONT_CONTEXTIFY) as { onmessage?: (event: unknown) => void };
      const port = Object.assign(new MessagePort(), {
        other: this,
        onmessage: (event: unknown) => scope.onmessage?.(event),
      });
      this.other = port;
      const run = (bytes: Buffer, filename: string): unknown => vm.runInContext(decodeText(bytes), scope, { filename });
      Object.assign(scope, Object.fromEntries(SHARED.map((name) => [name, window[name] as unknown])), {
        self: scope,
        onmessage: null,
        postMessage: port.postMessage.bind(port),
        addEventListener: port.addEventListener.bind(port),
        removeEventListener: port.removeEventListener.bind(port),
        close: port.close.bind(port),
        importScripts: (...names: string[]) =>
          names.map((name) => new URL(name, url).href).forEach((each) => run(files.read(each), each)),
      });
      clock.postAfter(
        files.load(url),
        (bytes) => run(bytes, url),
        (error) => {
          throw new Explained(reasonOf(error));
        },
      );
    }

    terminate(): void {
      this.close();
    }
  }

  define(window, { MessageChannel, Worker });
}
