// The WebAssembly module and its memory. A page holds all the scripts of this folder in one scope, start.js last.

const codeBlock = /** @type {Element} */ (document.querySelector('script[data-options]'));
/** @type {Options} */
const options = JSON.parse(codeBlock.getAttribute('data-options') ?? '');

/** @type {KineoModule} */
let wasm;
/** @type {WebAssembly.Memory} */
let memory;

/**
 * A view of the module's memory, which lasts until that grows.
 * @param {number} address
 * @param {number} [size] to the end, if left out
 */
function bytesAt(address, size) {
  return new Uint8Array(memory.buffer, address >>> 0, size);
}

/**
 * @param {number} address
 * @param {number} width
 * @param {number} height
 */
function imageAt(address, width, height) {
  return new ImageData(new Uint8ClampedArray(memory.buffer, address >>> 0, width * height * 4), width);
}

/** @param {number} address of a C string; NULL reads as '' */
function textAt(address) {
  return address ? new TextDecoder().decode(bytesAt(address, bytesAt(address).indexOf(0))) : '';
}

/**
 * Copies bytes, or text as a C string, into the module. Returns their address to free, or 0 if memory ran out.
 * @param {string | Uint8Array | Uint8ClampedArray} data
 */
function copyIn(data) {
  const bytes = typeof data === 'string' ? new TextEncoder().encode(`${data}\0`) : data;
  const address = wasm._malloc(bytes.length);
  if (address) bytesAt(address).set(bytes);
  return address;
}

/** @param {string} digits */
function fromBase64(digits) {
  const text = atob(digits);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

/**
 * A canvas that is not on the page, to read pixels from.
 * @param {number} width
 * @param {number} height
 */
function createSheet(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', { willReadFrequently: true }));
}

/**
 * @param {Uint8Array<ArrayBuffer>} code
 * @param {object} browser the functions of browser.h
 */
async function loadModule(code, browser) {
  const compiled = await WebAssembly.compile(code);
  wasm = await new Promise((resolve, reject) => {
    /** @type {InstantiateWasm} */
    const instantiateWasm = (imports, done) => {
      WebAssembly.instantiate(compiled, imports)
        .then((instance) => {
          // Exports have lost their names to the minifier.
          for (const item of Object.values(instance.exports)) if (item instanceof WebAssembly.Memory) memory = item;
          done(instance, compiled);
        })
        .catch(reject);
      return {};
    };
    createKineoModule({ browser, instantiateWasm }).then(resolve, reject);
  });
}
