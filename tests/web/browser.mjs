// Building pages with the command, and driving them in headless Chromium one frame at a time.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const { BUILD, SOURCE, CHROMIUM } = process.env;
export const SKETCHES = join(SOURCE, 'tests/web/sketches');

// A power of two, so that a frame's time is the same double in milliseconds and in seconds.
export const FPS = 32;

const { chromium } = createRequire(join(SOURCE, 'node/package.json'))('playwright-core');

export const scratch = mkdtempSync(join(tmpdir(), 'kineo-test-'));
let launching;

after(async () => {
  await (await launching)?.close();
  rmSync(scratch, { recursive: true });
});

export function run(program, args, options = {}) {
  return promisify(execFile)(program, args, { cwd: scratch, maxBuffer: 1 << 28, ...options });
}

export const kineo = (args, options) => run(join(BUILD, 'bin/kineo'), args, options);

// Writes files, by their paths, into a new folder.
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

// Returns the page's path.
export async function build(...args) {
  const folder = folderOf();
  await kineo(['web', '-o', folder, ...args]);
  return join(folder, 'index.html');
}

export async function nativeFrame(number, ...args) {
  const options = ['--fps', FPS, '--frames', `${number}:${number + 1}`, '-o', '-'];
  return (await kineo(['render', ...options, ...args], { encoding: 'buffer' })).stdout;
}

// Both canvases hold premultiplied bytes, which this recovers exactly: each breaks ties its own way when it is read.
const premultiplied = (rgba) => rgba.map((byte, i) => (i % 4 < 3 ? Math.round((byte * rgba[i | 3]) / 255) : byte));

export function assertSamePixels(actual, expected) {
  assert.equal(actual.length, expected.length);
  if (actual.equals(expected)) return;
  const wanted = premultiplied(expected);
  const differing = premultiplied(actual).filter((byte, i) => byte !== wanted[i]).length;
  assert.equal(differing, 0, `the frame differs in ${differing} of ${actual.length} bytes`);
}

// The summed difference of the colours over their sum.
export function shareThatDiffers(actual, expected) {
  let [difference, ink] = [0, 0];
  for (let i = 0; i < expected.length; i++) {
    difference += Math.abs(actual[i] - expected[i]);
    ink += i % 4 < 3 ? expected[i] : 0;
  }
  return difference / ink;
}

// Runs in the page, before its own scripts.
function takeOverFrames(fps) {
  let callbacks = [];
  let count = 0;
  globalThis.requestAnimationFrame = (callback) => callbacks.push(callback);
  globalThis.wantsFrame = () => callbacks.length > 0;
  globalThis.advance = (frames) => {
    for (; frames > 0; frames--, count++) {
      const due = callbacks;
      callbacks = [];
      for (const callback of due) callback((count * 1000) / fps);
    }
  };
}

// Opens a page from disk. Unless it is `live`, it runs only the frames that `advance` gives it.
export async function open(t, path, { live = false, ...settings } = {}) {
  const args = ['--disable-gpu', '--disable-quic'];
  const browser = await (launching ??= chromium.launch({ executablePath: CHROMIUM, args }));
  const page = await browser.newPage({ viewport: { width: 1800, height: 700 }, ...settings });
  const [printed, errors, requests] = [[], [], []];
  page.on('console', (message) => printed.push(message.text()));
  page.on('pageerror', (error) => errors.push(error));
  page.on('request', (request) => requests.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  if (!live) await page.addInitScript(takeOverFrames, FPS);

  const sketch = {
    page,
    requests,
    alert: () => page.locator('[role=alert]').textContent(),
    ready: () =>
      page.waitForFunction(() => globalThis.wantsFrame() || document.querySelector('[role=alert]').textContent, null, {
        polling: 10,
      }),
    // Returns the lines that the sketch has printed since the previous call.
    async advance(frames = 1) {
      await page.evaluate((frames) => globalThis.advance(frames), frames);
      return printed.splice(0);
    },
    async pixels() {
      const text = await page.evaluate(() => {
        const canvas = document.querySelector('canvas');
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        let text = '';
        for (let i = 0; i < data.length; i += 8192) text += String.fromCharCode.apply(null, data.subarray(i, i + 8192));
        return btoa(text);
      });
      return Buffer.from(text, 'base64');
    },
    // Where a point of the drawing is on the page, if that is `width` units wide.
    async place(x, y, width) {
      const box = await page.locator('canvas').boundingBox();
      return [box.x + (x * box.width) / width, box.y + (y * box.width) / width];
    },
  };
  await page.goto(pathToFileURL(path).href);
  if (!live) await sketch.ready();
  return sketch;
}
