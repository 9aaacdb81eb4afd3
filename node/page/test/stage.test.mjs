import assert from 'node:assert/strict';
import { test } from 'node:test';

import { page, render, script } from './harness.mjs';

test('the background is the CSS one, unless --background is given', async () => {
  const html = page(`<style>
    :root { --blue: #00f } #canvas { background: rgba(255, 0, 0, 0.2) } canvas { background: lime }
    @media (max-width: 100px) { #canvas { background: lime } } body { background: url(a.png) var(--blue) }
  </style><script>setTimeout(() => (document.body.style.backgroundColor = 'black'), 10)</script>`);
  assert.deepEqual((await render({ 'a.html': html }, '--frames', '0:2')).pixels, ['3300ccff', '330000ff']);
  assert.deepEqual((await render({ 'a.html': html }, '--background', 'transparent')).pixels, ['00000000']);
});

test('a gradient background runs as CSS has it', async () => {
  const html = '<canvas width="4" height="1" style="background: linear-gradient(to left, red 50%, blue 50%)">';
  assert.deepEqual((await render({ 'a.html': html })).pixels, ['0000ffff', '0000ffff', 'ff0000ff', 'ff0000ff']);
});

test('stacked canvases show in their order, and --canvas picks one', async () => {
  const html = `<style>canvas { position: absolute; left: 5px; top: 5px }</style>
    <canvas id="top" width="1" height="1" style="z-index: 1; left: 6px"></canvas><canvas width="3" height="1"></canvas>
    <script>document.querySelectorAll('canvas').forEach((canvas, i) =>
      Object.assign(canvas.getContext('2d'), { fillStyle: ['red', 'blue'][i] }).fillRect(0, 0, 3, 1))</script>`;
  assert.deepEqual((await render({ 'a.html': html })).pixels, ['0000ffff', 'ff0000ff', '0000ffff']);
  assert.deepEqual((await render({ 'a.html': html }, '--canvas', '#top')).pixels, ['ff0000ff']);
});

test('a change that the page has read back still reaches the frame', async () => {
  const reader = script(`setTimeout(() => { paint('red'); c.getImageData(0, 0, 1, 1); }, 10)`);
  assert.deepEqual((await render(reader, '--frames', '0:2')).pixels, ['00000000', 'ff0000ff']);
});

test('elements have sizes and places, and observers hear of them', async () => {
  const html = `<!doctype html><body style="margin: 0; height: 100vh; display: flex; align-items: center; justify-content: center">
    <div style="width: calc(50% + 10px); height: 20vh; padding: 5px"><canvas style="display: block; width: 100%; height: 50%"></canvas></div>
    <script>
      const canvas = document.querySelector('canvas'), { x, y, width, height } = canvas.getBoundingClientRect();
      canvas.getContext('2d');
      console.log(innerWidth, devicePixelRatio, canvas.parentNode.clientWidth, canvas.offsetLeft, x, y, width, height);
      new ResizeObserver(([{ contentRect }]) => Object.assign(canvas, { width: contentRect.width, height: 1 })).observe(canvas);
    </script>`;
  const { lines, bytes } = await render({ 'a.html': html }, '--size', '200x100', '--scale', '2');
  assert.deepEqual(lines, ['200 2 120 45 45 40 110 10']);
  assert.equal(bytes.length, 110 * 4);
});

test('input arrives as DOM events, in the place and at the time given', async () => {
  const html = `<canvas width="50" height="50" style="margin: 20px"></canvas><script>
    document.querySelector('canvas').getContext('2d');
    for (const type of ['keydown', 'keyup']) addEventListener(type, (e) => console.log(type, e.timeStamp, e.key, e.keyCode));
    for (const type of ['pointerdown', 'mousemove', 'click'])
      document.addEventListener(type, (e) => console.log(type, e.target.localName, e.offsetX, e.pageX, e.buttons));
    addEventListener('touchstart', (e) => console.log(e.type, e.touches[0].clientX));
  </script>`;
  const input =
    '0.25 keydown ShiftLeft\n0.25 keydown KeyA\n0.5 keyup ArrowLeft\n0.6 click 10 12\n0.7 touchstart 1 30 30\n';
  const { lines } = await render(
    { 'a.html': html, 'keys.txt': input },
    '--input',
    'keys.txt',
    '--fps',
    '1',
    '--frames',
    '0:2',
  );
  // prettier-ignore
  assert.deepEqual(lines, [
    'keydown 250 Shift 16', 'keydown 250 A 65', 'keyup 500 ArrowLeft 37', 'mousemove canvas 10 38 0',
    'pointerdown canvas 10 38 1', 'click canvas 10 38 0', 'touchstart 58',
  ]);
});
