// fetch and XMLHttpRequest, which reach local files only.
import { decodeText, mediaTypeOf, ORIGIN, pathOf } from './files.js';
import { define } from './internals.js';
import { reasonOf } from './report.js';
import { announce, type Services } from './services.js';

interface Answer {
  readonly status: number;
  readonly type: string;
  readonly bytes: Buffer;
}

/** As a server would give it: a local file that cannot be read is not found. Throws for a remote one. */
function answer({ files, reporter }: Services, url: string): Answer {
  try {
    return { status: 200, type: mediaTypeOf(url), bytes: files.read(url) };
  } catch (cause) {
    reporter.warn(reasonOf(cause));
    if (pathOf(url) === undefined) throw new TypeError(reasonOf(cause), { cause });
    return { status: 404, type: 'text/plain', bytes: Buffer.alloc(0) };
  }
}

/** Each form is made of the page's own classes, which libraries test for. */
function convert({ window }: Services, { bytes, type }: Answer, form: string): unknown {
  if (form === 'arraybuffer') return new window.Uint8Array(bytes).buffer;
  if (form === 'blob') return new Blob([new Uint8Array(bytes)], { type });
  const text = decodeText(bytes);
  if (form === 'document') return new window.DOMParser().parseFromString(text, 'text/xml');
  return form === 'json' ? window.JSON.parse(text) : text;
}

function installFetch(services: Services): void {
  const { window, files, clock } = services;
  const fetch = async (input: Request | URL | string): Promise<Response> => {
    const url = new URL(typeof input === 'object' && 'url' in input ? input.url : input, window.document.baseURI).href;
    const blob = files.blobs.get(url);
    const found = blob ? { status: 200, type: blob.type, bytes: await files.load(url) } : answer(services, url);
    const response = new Response(new Uint8Array(found.bytes), {
      status: found.status,
      headers: { 'content-type': found.type },
    });
    const reader = (form: string) => () => Promise.resolve().then(() => convert(services, found, form));
    define(response, {
      url,
      arrayBuffer: reader('arraybuffer'),
      blob: reader('blob'),
      json: reader('json'),
      text: reader('text'),
    });
    return response;
  };
  define(window, { fetch: (input: string) => clock.hold(fetch(input)) });

  // Node loads these classes when they are first named, which takes a while.
  const classes: Record<string, () => unknown> = {
    Response: () => Response,
    Request: () =>
      class extends Request {
        constructor(input: Request | string, init?: RequestInit) {
          const url = input instanceof Request ? input : new URL(input, window.document.baseURI);
          super(url, { method: init?.method });
        }
      },
  };
  for (const [name, load] of Object.entries(classes)) {
    const set = (value: unknown): unknown => (define(window, { [name]: value }), value);
    Object.defineProperty(window, name, { configurable: true, get: () => set(load()), set });
  }
}

function installXmlHttpRequest(services: Services): void {
  const { window, clock } = services;
  class XMLHttpRequest extends EventTarget {
    static readonly DONE = 4;
    readonly DONE = 4;
    readyState = 0;
    status = 0;
    responseType = '';
    responseURL = '';
    response: unknown = null;
    #answer: Answer | undefined;
    #isAsync = true;

    get responseText(): unknown {
      return this.#answer ? convert(services, this.#answer, 'text') : '';
    }

    get responseXML(): unknown {
      return this.#answer ? convert(services, this.#answer, 'document') : null;
    }

    open(_method: string, url: string, isAsync = true): void {
      this.responseURL = new URL(url, window.document.baseURI).href;
      this.readyState = 1;
      this.#isAsync = isAsync;
    }

    send(): void {
      const finish = (): void => {
        try {
          this.#answer = answer(services, this.responseURL);
          this.status = this.#answer.status;
          this.response = convert(services, this.#answer, this.responseType);
        } catch {
          // The status stays 0 for a remote file, and the response null for bad JSON.
        }
        this.readyState = this.DONE;
        for (const type of ['readystatechange', this.status ? 'load' : 'error', 'loadend']) announce(this, type);
      };
      if (this.#isAsync) clock.post(finish);
      else finish();
    }

    getResponseHeader(name: string): string | null {
      return (name.toLowerCase() === 'content-type' && this.#answer?.type) || null;
    }

    getAllResponseHeaders(): string {
      return this.#answer ? `content-type: ${this.#answer.type}\r\n` : '';
    }

    setRequestHeader(): void {}
    overrideMimeType(): void {}
    abort(): void {}
  }

  class WebSocket extends EventTarget {
    readonly readyState = 3; // closed

    constructor(readonly url: string) {
      super();
      services.reporter.warn(`a page has no network, so it cannot connect to ${url}`);
      clock.post(() => ['error', 'close'].forEach((type) => announce(this, type)));
    }

    send(): void {}
    close(): void {}
  }
  define(window, { XMLHttpRequest, WebSocket });
}

export function installRequests(services: Services): void {
  const { window, files } = services;
  installFetch(services);
  installXmlHttpRequest(services);
  let count = 0;
  define(window, { Blob });
  define(window.URL, {
    createObjectURL(blob: Blob) {
      const url = `blob:${ORIGIN}/${++count}`;
      files.blobs.set(url, blob);
      return url;
    },
    revokeObjectURL: (url: string) => void files.blobs.delete(url),
  });
}
