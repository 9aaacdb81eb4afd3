// Runs one page of the web-platform-tests, with the real test harness and just enough of a document around our canvas.
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import vm from 'node:vm';

import * as kineo from 'kineo';

const TIME_LIMIT = 20_000;

const attributesOf = (tag) => Object.fromEntries([...tag.matchAll(/([\w:]+)="([^"]*)"/g)].map((m) => [m[1], m[2]]));
const tagsIn = (html, name) => [...html.matchAll(new RegExp(`<${name} [^>]*>`, 'g'))].map(([tag]) => attributesOf(tag));

const sharedScripts = new Map();

function sharedScript(file) {
  if (!sharedScripts.has(file)) sharedScripts.set(file, new vm.Script(readFileSync(file, 'utf8'), { filename: file }));
  return sharedScripts.get(file);
}

class CanvasElement extends kineo.Canvas {
  setAttribute(name, value) {
    this[name] = parseInt(value, 10);
  }
}

// An element gets its bytes later, from a URL on the page's site. Those of a missing file are none.
function imageElementOf(fileAt) {
  return class extends kineo.Image {
    set src(url) {
      super.src = '';
      const fetching = url && readFile(fileAt(url)).catch(() => Buffer.alloc(0));
      this.fetched = fetching && fetching.then((bytes) => (super.src = bytes));
    }

    removeAttribute(name) {
      this[name] = '';
    }
  };
}

async function documentOf(html, ImageElement) {
  const elements = new Map();
  for (const { id, width, height } of tagsIn(html, 'canvas')) elements.set(id, new CanvasElement(width, height));
  for (const { id, src } of tagsIn(html, 'img')) {
    if (id !== 'expected') elements.set(id, Object.assign(new ImageElement(), { src }));
  }
  await Promise.all([...elements.values()].map((element) => element.fetched));
  const kinds = { canvas: CanvasElement, img: ImageElement, image: ImageElement };
  return {
    getElementById: (id) => elements.get(id) ?? null,
    getElementsByTagName: () => [],
    createElement: (name) => new kinds[name](),
    createElementNS: (namespace, name) => new kinds[name](),
    fonts: { add() {}, ready: Promise.resolve() }, // a test adds only the font that its style sheet has
  };
}

/** Resolves to the message of the first failure, or to null. `page` is a path below `root`. */
export async function runPage(root, page) {
  const fileAt = (url) => join(root, new URL(url, `http://site.invalid/${page}`).pathname);
  const html = await readFile(join(root, page), 'utf8');
  for (const [, family, url] of html.matchAll(/@font-face \{\s*font-family: (\w+);\s*src: url\("([^"]+)"\)/g)) {
    kineo.registerFont(fileAt(url), { family });
  }
  const Image = imageElementOf(fileAt);
  const document = await documentOf(html.replace(/<script>[^]*?<\/script>/g, ''), Image);

  // The built-in classes are those of the realm that the package is in, as they would be in a browser.
  const builtIns = { TypeError, RangeError, DOMException, Uint8ClampedArray };
  const window = vm.createContext({ ...kineo, ...builtIns, Image, FontFace: class {} });
  vm.runInContext('var window = this, self = this;', window);
  sharedScript(fileAt('/resources/testharness.js')).runInContext(window); // with no document, it reports only to us
  const events = new EventTarget();
  Object.assign(window, { document, addEventListener: events.addEventListener.bind(events) });
  sharedScript(fileAt('/html/canvas/resources/canvas-tests.js')).runInContext(window);

  const timers = [];
  return new Promise((resolve) => {
    timers.push(setTimeout(resolve, TIME_LIMIT, 'it never finished'));
    const guarded = (action) =>
      Promise.resolve()
        .then(action)
        .catch((error) => resolve(String(error)));
    window.setTimeout = (action, delay) => timers.push(setTimeout(guarded, delay, action));
    window.add_completion_callback((tests, harness) => {
      const failed = [...tests, harness].find((result) => result.status !== 0);
      resolve(failed ? String(failed.message) : null);
    });
    for (const [, code] of html.matchAll(/<script>([^]*?)<\/script>/g)) vm.runInContext(code, window, page);
    events.dispatchEvent(new Event('load'));
  })
    .catch(String)
    .finally(() => timers.forEach(clearTimeout));
}
