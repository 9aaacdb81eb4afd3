import assert from 'node:assert/strict';
import { test } from 'node:test';

import { render, script } from './harness.mjs';

const COUNTER = script(
  `let n = 0; (function tick() { webkitRequestAnimationFrame(tick); paint('rgb(' + n++ + ',0,0)'); })()`,
);
const reds = ({ pixels }) => pixels.map((pixel) => parseInt(pixel.slice(0, 2), 16));

test('a page that counts frames keeps its speed at any --fps, and follows --tick', async () => {
  assert.deepEqual(reds(await render(COUNTER, '--fps', '20', '--frames', '0:4')), [1, 4, 7, 10]);
  assert.deepEqual(reds(await render(COUNTER, '--tick', '30', '--frames', '3:7')), [2, 3, 3, 4]);
  assert.deepEqual(reds(await render(COUNTER, '--fps', '120', '--frames', '0:3')), [1, 2, 3]);
});

test('timers, frames and promises run in order, at their own times', async () => {
  const { lines } = await render(
    script(`
      const start = Date.now(), log = (name) => console.log(name, performance.now(), new Date() - start);
      console.log(new Date().toISOString(), new Date().getHours(), new Date(5).getTime());
      onload = () => log('load');
      requestAnimationFrame(() => { log('frame'); Promise.resolve().then(() => log('promise')); });
      requestAnimationFrame(() => requestAnimationFrame((time) => log('second ' + time)));
      cancelAnimationFrame(requestAnimationFrame(() => log('cancelled')));
      clearTimeout(setTimeout(log, 5, 'cleared'));
      const interval = setInterval(() => { log('interval'); if (performance.now() > 50) clearInterval(interval); }, 30);
      setTimeout(log, 100, 'last');
      setTimeout(log, 101, 'too late');
      (function spin() { setTimeout(spin); })();`),
    ...['--tick', '50', '--fps', '10', '--frames', '0:2'],
  );
  // prettier-ignore
  assert.deepEqual(lines, [
    '2025-01-01T00:00:00.000Z 0 5', 'load 0 0', 'frame 0 0', 'promise 0 0', 'second 20 20 20', 'interval 30 30',
    'interval 60 60', 'last 100 100',
  ]);
});

test('the same seed gives the same bytes, and another seed others', async () => {
  const noise = script(
    `setInterval(() => paint('rgb(' + [Math.random() * 255, crypto.getRandomValues(new Uint8Array(1)), Date.now() % 255] + ')'), 10)`,
  );
  const [first, second, other] = await Promise.all(
    ['7', '7', '8'].map((seed) => render(noise, '--seed', seed, '--frames', '1:30')),
  );
  assert.deepEqual(first.pixels, second.pixels);
  assert.notDeepEqual(first.pixels, other.pixels);
  assert.ok(new Set(reds(first)).size > 20);
});

test('a canvas that comes late gives the size, and its frames keep their times', async () => {
  const late = `<body><script>setTimeout(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 1 });
    document.body.appendChild(canvas).getContext('2d').fillRect(0, 0, 1, 1);
  }, 700)</script>`;
  const { pixels } = await render({ 'a.html': late }, '--fps', '2', '--frames', '1:3');
  assert.deepEqual(pixels, ['00000000', '00000000', '000000ff', '00000000']);
});
