import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';

import * as kineo from 'kineo';

const require = createRequire(import.meta.url);

function draw({ createCanvas }, options, size = 300) {
  const context = createCanvas(size, size, options).getContext('2d');
  for (let i = 0; i < 500; i++) {
    context.fillStyle = `hsl(${i} 80% 50% / 0.6)`;
    context.fillRect((i * 37.3) % size, (i * 91.7) % size, 40, 40);
    context.fillText(`label ${i}`, (i * 53) % size, (i * 17) % size);
  }
  return context.canvas;
}

function startWorker(body) {
  const code = `const kineo = require(${JSON.stringify(require.resolve('kineo'))});
    const { parentPort } = require('node:worker_threads');
    ${draw}
    (async () => { ${body} })();`;
  return new Worker(code, { eval: true });
}

test('import and require give the same things', () => {
  const required = require('kineo');
  for (const name of Object.keys(required)) assert.equal(kineo[name], required[name], name);
  assert.equal(kineo.default.createCanvas, kineo.createCanvas);
});

test('threads start only for a canvas that is large or asks for them', { skip: process.platform !== 'linux' }, () => {
  const countThreads = () => readdirSync('/proc/self/task').length;
  const before = countThreads();
  const small = draw(kineo, {}, 1000);
  const pixels = small.data();
  assert.equal(countThreads(), before);
  const shared = draw(kineo, { threads: 3 }, 1000);
  assert.ok(shared.data().equals(pixels));
  assert.equal(countThreads(), before + 2);
  assert.equal(shared.width, small.width); // which keeps both alive until here
});

test('worker threads draw side by side, and get the same bytes', async () => {
  const workers = Array.from({ length: 4 }, () => startWorker('parentPort.postMessage(await draw(kineo).encode())'));
  const files = await Promise.all(workers.map((worker) => once(worker, 'message')));
  for (const [file] of files) assert.ok(draw(kineo).toBuffer().equals(file));
});

test('a worker can be ended in the middle of its work', async () => {
  for (let round = 0; round < 5; round++) {
    const worker = startWorker(`for (;;) {
      const canvas = draw(kineo, { threads: 2 });
      const jobs = [canvas.encode(), kineo.loadImage(canvas.toBuffer()), canvas.encode('webp')];
      parentPort.postMessage('busy');
      await Promise.race(jobs);
    }`);
    for (let i = 0; i <= round; i++) await once(worker, 'message');
    assert.equal(await worker.terminate(), 1);
  }
});
