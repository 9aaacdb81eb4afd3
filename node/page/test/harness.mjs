// Rendering pages that a test writes.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const KINEO = resolve(process.env.KINEO ?? 'build/bin/kineo');
export const MODULES = resolve(import.meta.dirname, '../../node_modules');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'kineo-pages-')));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** A new folder with these files. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'page-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

export function kineo(cwd, words, env = process.env) {
  return new Promise((done) => {
    execFile(KINEO, words, { cwd, env, encoding: 'buffer', maxBuffer: 2 ** 30 }, (error, bytes, printed) =>
      done({ code: error?.code ?? 0, bytes, printed: printed.toString().trim() }),
    );
  });
}

/** Renders the first of the files to raw frames: only frame 0, unless the options say otherwise. */
export function attempt(files, ...options) {
  return kineo(folderOf(files), ['render', Object.keys(files)[0], '-o', '-', '--frames', '0:1', ...options]);
}

export async function render(files, ...options) {
  const result = await attempt(files, ...options);
  assert.equal(result.code, 0, result.printed);
  return { ...result, lines: result.printed.split('\n'), pixels: pixelsOf(result.bytes) };
}

export async function fails(message, files, ...options) {
  const { code, printed } = await attempt(files, ...options);
  assert.match(printed, message);
  assert.equal(code, 1);
}

/** Each as eight hexadecimal digits. */
function pixelsOf(bytes) {
  return bytes.subarray(0, 4096).toString('hex').match(/.{8}/g);
}

/** A page with a canvas of one pixel, `paint(color)` to fill it, and then the markup on its second line. */
export function page(markup) {
  const paint = `c = canvas.getContext('2d'); paint = (color) => { c.fillStyle = color; c.fillRect(0, 0, 1, 1); }`;
  return `<!doctype html><canvas id="canvas" width="1" height="1"></canvas><script>${paint}</script>\n${markup}`;
}

export function script(source) {
  return { 'index.html': page(`<script>${source}</script>`) };
}
