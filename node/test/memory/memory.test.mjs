// A program that keeps making canvases stays flat, with no call to the collector and however it is scheduled.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';

import { loadImage, Path2D } from 'kineo';

import { flood, newContext } from '../support/probe.mjs';

const SIDE = 512; // so that each canvas or image is a megabyte
const ROUNDS = 1000;
const LARGEST_GROWTH = 400; // megabytes

function serve() {
  const context = flood(newContext(SIDE, SIDE), 'teal');
  context.fill(new Path2D('M0 0L99 9L9 99'));
  context.fillText('one request', 9, 9);
  context.getImageData(0, 0, 1, 1);
  return context;
}

function staysFlat(name, round) {
  test(name, async () => {
    const start = process.memoryUsage.rss();
    let peak = start;
    for (let i = 0; i < ROUNDS; i++) {
      const waiting = round();
      if (waiting instanceof Promise) await waiting;
      peak = Math.max(peak, process.memoryUsage.rss());
    }
    const growth = (peak - start) / 2 ** 20;
    assert.ok(growth < LARGEST_GROWTH, `memory grew by ${growth} MB`);
  });
}

const png = serve().canvas.toBuffer();

staysFlat('a loop that never yields', serve);
staysFlat('a canvas for each turn of the event loop', () => setImmediate(serve()));
staysFlat('a pattern of a canvas that is dropped', () => serve().createPattern(serve().canvas, ''));
staysFlat('an image for each request', () => loadImage(png));
