// Runs pages in Chromium under the clock that docs/pages.md describes, for comparison.
/* global window, document, requestAnimationFrame */
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

import { KINEO } from './harness.mjs';

export function launch() {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const args = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-lcd-text'];
  return chromium.launch({ executablePath, args });
}

function installClock(random) {
  const EPOCH = Date.UTC(2025, 0, 1);
  const [realTimeout, RealDate, timers] = [setTimeout.bind(window), Date, new Map()];
  const callbacks = new Map();
  let [now, ticks, lastId, depth] = [0, 0, 0, 0];
  const schedule = (id, run, delay, repeats) => {
    timers.delete(id);
    timers.set(id, { id, run, delay, repeats, depth: depth + 1, due: now + Math.max(delay | 0, depth > 5 ? 4 : 0) });
    return id;
  };
  Math.random = random;
  performance.now = () => now;
  window.Date = class extends RealDate {
    constructor(...values) {
      super(...(values.length ? values : [Date.now()]));
    }
    static now = () => EPOCH + Math.floor(now + 1e-3);
  };
  window.setTimeout = (run, delay, ...values) => schedule(++lastId, () => run(...values), delay, false);
  window.setInterval = (run, delay, ...values) => schedule(++lastId, () => run(...values), delay, true);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);
  window.requestAnimationFrame = (callback) => (callbacks.set(++lastId, callback), lastId);
  window.webkitRequestAnimationFrame = requestAnimationFrame;
  window.cancelAnimationFrame = (id) => callbacks.delete(id);

  const attempt = async (run) => {
    try {
      run();
    } catch (error) {
      window.pageFailure ??= String(error);
    }
    for (let turn = 0; turn < 20; turn++) await null;
  };
  // Runs all that is due up to the next animation frame, and that frame.
  window.nextTick = async (wait) => {
    const end = (ticks++ * 1000) / 60;
    for (let next; (next = [...timers.values()].sort((a, b) => a.due - b.due)[0])?.due <= end + 1e-3; depth = 0) {
      [now, depth] = [Math.max(now, Math.min(next.due, end)), next.depth];
      if (next.repeats) schedule(next.id, next.run, next.delay, true);
      else timers.delete(next.id);
      await attempt(next.run);
    }
    if (wait) await new Promise((done) => realTimeout(done, wait));
    now = end;
    for (const id of [...callbacks.keys()]) {
      const callback = callbacks.get(id);
      if (callbacks.delete(id)) await attempt(() => callback(now));
    }
  };
  window.mainCanvas = () =>
    [...document.querySelectorAll('canvas')].sort(
      (a, b) => b.offsetWidth * b.offsetHeight - a.offsetWidth * a.offsetHeight,
    )[0];
}

/** Loads a page and gives it its first animation frame. Local files are served, and nothing else. */
export async function openPage(browser, file, [width, height] = [800, 600]) {
  const page = await browser.newPage({ viewport: { width, height }, timezoneId: 'UTC' });
  const source = await readFile(resolve(dirname(KINEO), '../share/kineo/node/page/random.js'), 'utf8');
  await page.addInitScript(`(${installClock})((${/^function createRandom.*?^}/ms.exec(source)[0]})(0, 0))`);
  await page.route('**', (route) => {
    const url = new URL(route.request().url());
    const isLocal = url.origin === 'http://localhost';
    return isLocal
      ? route.fulfill({ path: decodeURIComponent(url.pathname) }).catch(() => route.abort())
      : route.abort();
  });
  await page.goto(`http://localhost${pathToFileURL(file).pathname}`);
  await page.evaluate(() => window.nextTick(100));
  return page;
}

/** The canvas as straight RGBA, in each of the frames with these rising numbers. */
export async function framesInChromium(browser, file, numbers) {
  const { createCanvas, loadImage } = createRequire(import.meta.url)('@napi-rs/canvas');
  const page = await openPage(browser, file);
  try {
    const frames = [];
    for (const [index, number] of numbers.entries()) {
      const url = await page.evaluate(
        async (count) => {
          while (count-- > 0) await window.nextTick();
          return window.mainCanvas()?.toDataURL();
        },
        number - (numbers[index - 1] ?? 0),
      );
      if (!url) return [];
      const image = await loadImage(url);
      const context = createCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      frames.push(context.getImageData(0, 0, image.width, image.height));
    }
    return frames;
  } finally {
    await page.close();
  }
}

const BLOCK = 4; // pixels; renderers differ in how they smooth an edge, but not in its ink
const TOLERANCE = 32; // of 255, in a block's mean

/** The share of blocks that differ between a frame and RGBA bytes, among those that are unlike the first pixel. */
export function difference({ data, width, height }, bytes) {
  if (data.length !== bytes.length) return 1;
  const premultiplied = (pixels, at, channel) =>
    channel === 3 ? pixels[at + 3] : (pixels[at + channel] * pixels[at + 3]) / 255;
  let [inked, unlike] = [0, 0];
  for (let top = 0; top < height; top += BLOCK) {
    for (let left = 0; left < width; left += BLOCK) {
      const errors = [0, 0, 0, 0];
      let ink = false;
      for (let y = top; y < Math.min(top + BLOCK, height); y++) {
        for (let at = 4 * (y * width + left); at < 4 * (y * width + Math.min(left + BLOCK, width)); at += 4) {
          for (let channel = 0; channel < 4; channel++) {
            const [theirs, ours] = [premultiplied(data, at, channel), premultiplied(bytes, at, channel)];
            errors[channel] += theirs - ours;
            ink ||= theirs !== premultiplied(data, 0, channel) || ours !== theirs;
          }
        }
      }
      inked += Number(ink);
      unlike += Number(errors.some((error) => Math.abs(error) > TOLERANCE * BLOCK * BLOCK));
    }
  }
  return inked ? unlike / inked : NaN;
}
