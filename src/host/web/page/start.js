// Unpacks what the command put into the page, and starts the sketch.

// Where the assets go, which is the sketch's current folder.
const HOME = '/sketch';

/** @param {Element} block holds deflated bytes, in base 64 */
async function unpack(block) {
  const packed = fromBase64(block.textContent ?? '');
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {Element} block */
async function installAsset(block) {
  const [path, file] = [`${HOME}/${block.getAttribute('data-asset')}`, await unpack(block)];
  wasm.FS.createPath('/', path.slice(1, path.lastIndexOf('/')));
  wasm.FS.writeFile(path, file);
  wasm.FS.chdir(HOME);
  await decodeImage(file);
}

async function start() {
  await loadModule(await unpack(codeBlock), { ...playerCalls, ...imageCalls, ...fontCalls, ...textCalls });
  await Promise.all(Array.from(document.querySelectorAll('script[data-asset]'), installAsset));
  wasm._kn_web_open(options.fps, options.fullRepaint, options.hasSeed, ...options.seed);
}

start().catch(report);
