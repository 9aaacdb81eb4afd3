// What the package adds to the C library's drawing: the batch, objects as styles, and the standard's exceptions.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { CanvasGradient, CanvasRenderingContext2D, createCanvas, DOMMatrix, ImageData, Path2D } from 'kineo';

import { assertPixel, BLUE, CLEAR, flood, LIME, newContext, RED } from './support/probe.mjs';

function plainGradient(context, color) {
  const gradient = context.createLinearGradient(0, 0, 20, 0);
  gradient.addColorStop(0, color);
  return gradient;
}

test('each attribute keeps a good value, ignores a bad one and is restored', () => {
  const values = {
    globalAlpha: [1, 0.5, 2],
    globalCompositeOperation: ['source-over', 'luminosity', 'Copy'],
    filter: ['none', 'blur(2px)', 'blur(2)'],
    imageSmoothingQuality: ['low', 'high', 'best'],
    lineWidth: [1, 2.5, 0],
    lineCap: ['butt', 'square', 'round\0'],
    lineJoin: ['miter', 'bevel', ''],
    miterLimit: [10, 3, NaN],
    lineDashOffset: [0, -4, Infinity],
    fillStyle: ['#000000', '#102030', 'red\0'],
    strokeStyle: ['#000000', 'rgba(1, 2, 3, 0.5)', null],
    shadowColor: ['rgba(0, 0, 0, 0)', '#ff0000', 'rød'],
    shadowBlur: [0, 3, -1],
    shadowOffsetX: [0, 4, NaN],
    shadowOffsetY: [0, 5, NaN],
    font: ['10px sans-serif', 'bold 12px "文泉 驛"', '12px'],
    fontKerning: ['auto', 'none', 'None'],
    fontStretch: ['normal', 'ultra-condensed', '50%'],
    fontVariantCaps: ['normal', 'titling-caps', 'caps'],
    textAlign: ['start', 'center', 'middle'],
    textBaseline: ['alphabetic', 'bottom', 'center'],
    textRendering: ['auto', 'geometricPrecision', 'fast'],
    direction: ['inherit', 'rtl', 'up'],
    letterSpacing: ['0px', '0.5em', '3'],
    wordSpacing: ['0px', '4px', 'wide'],
    lang: ['inherit', 'sr', 'x'.repeat(64)],
  };
  const context = newContext();
  for (const [name, [first, good, bad]] of Object.entries(values)) {
    context.save();
    context[name] = good;
    context[name] = bad;
    assert.equal(context[name], good, name);
    context.restore();
    assert.equal(context[name], first, name);
  }
});

test('calls on many canvases and paths keep their order, however many batches they fill', () => {
  const [source, target] = [newContext(1, 1), newContext(3000, 1)];
  for (let x = 0; x < 3000; x++) {
    flood(source, `rgb(${x & 255} ${x >> 8} 0)`);
    const path = new Path2D(`M${x} 0h1v1h-1z`);
    target.save();
    target.clip(path);
    path.rect(0, 0, 3000, 1);
    target.drawImage(source.canvas, 0, 0, 3000, 1);
    target.restore();
  }
  for (let x = 0; x < 3000; x++) assertPixel(target, x, 0, [x & 255, x >> 8, 0, 255]);
});

test('text and lists of any length pass through the batch', () => {
  const context = newContext();
  context.font = '10px "DejaVu Sans Mono"';
  const advance = context.measureText('x').width;
  for (const length of [0, 7, 8, 64, 65, 1500, 10900, 11000, 200_000]) {
    for (const letter of ['x', 'ж', '€']) {
      context.lineWidth = length + 1;
      assert.ok(Math.abs(context.measureText(letter.repeat(length)).width / advance - length) < 0.1);
      assert.equal(context.lineWidth, length + 1);
    }
  }
  assert.equal(context.measureText('x\0x').width, 2 * advance);
  const dashes = Array.from({ length: 20_000 }, (_, i) => i);
  context.setLineDash(dashes);
  assert.deepEqual(context.getLineDash(), dashes);
});

test('an argument may draw or resize while it is converted', () => {
  const [context, other] = [newContext(), newContext()];
  const meddling = (value) => ({
    valueOf() {
      assertPixel(flood(other, 'blue'), 0, 0, BLUE);
      context.canvas.width++;
      return value;
    },
  });
  context.fillRect(2, meddling(2), 4, meddling(4));
  assertPixel(context, 5, 5, [0, 0, 0, 255]);
  assertPixel(context, 6, 6, CLEAR);
  assertPixel(other, 5, 5, BLUE);
});

test('a gradient or pattern that changes after it is set changes what is drawn next, and no more', () => {
  const context = newContext();
  const gradient = plainGradient(context, 'red');
  flood(context, gradient);
  gradient.addColorStop(0, 'lime');
  context.fillRect(10, 0, 10, 20);
  assertPixel(context, 5, 5, RED);
  assertPixel(context, 15, 5, LIME);

  const tile = flood(newContext(2, 2), 'blue');
  const pattern = (context.fillStyle = context.createPattern(tile.canvas, 'no-repeat'));
  flood(tile, 'red');
  flood(context);
  pattern.setTransform(new DOMMatrix().translate(10, 10));
  flood(context);
  assertPixel(context, 0, 0, BLUE);
  assertPixel(context, 11, 11, BLUE);
});

test('a style that is an object is saved, restored and reset', () => {
  const context = newContext();
  const [outer, inner] = [plainGradient(context, 'red'), plainGradient(context, 'blue')];
  context.fillStyle = outer;
  context.save();
  context.save();
  flood(context, inner);
  context.fillStyle = 'no colour';
  assert.equal(context.fillStyle, inner);
  context.fillStyle = 'lime';
  assert.equal(context.fillStyle, '#00ff00');
  context.restore();
  assertPixel(flood(context), 5, 5, RED);
  context.restore();
  context.restore();
  assert.equal(context.fillStyle, outer);
  assert.equal(context.strokeStyle, '#000000');
  context.canvas.width = 20;
  assert.equal(context.fillStyle, '#000000');
  assertPixel(context, 5, 5, CLEAR);
});

test('a canvas with no pixels has a state, and nothing to show', () => {
  const context = newContext(0, 5);
  context.fillStyle = 'red';
  context.fillRect(0, 0, 5, 5);
  assert.equal(context.fillStyle, '#ff0000');
  assertPixel(context, 0, 0, CLEAR);
  assert.equal(context.canvas.toDataURL(), 'data:,');
  assert.equal(context.canvas.data().length, 0);
  assert.throws(() => context.canvas.toBuffer(), { name: 'IndexSizeError' });
  context.canvas.width = 5;
  assertPixel(flood(context, 'blue'), 4, 4, BLUE);
});

test('image data is whole, wherever its rectangle lies', () => {
  const context = flood(newContext(2, 1), 'red');
  assert.deepEqual([...context.getImageData(3, 1, -2, -1).data], [...RED, ...CLEAR]);
  assert.deepEqual([...context.getImageData(-(2 ** 31), 0, -1, 1).data], CLEAR);
  assert.equal(context.getImageData(0, 0, 2, 1).data.buffer.byteLength, 8);
});

test("faults throw the standard's exceptions", () => {
  const context = newContext();
  const faults = {
    IndexSizeError: [
      () => context.arc(0, 0, -1, 0, 1),
      () => new Path2D().ellipse(0, 0, 1, -1, 0, 0, 1),
      () => context.createRadialGradient(0, 0, -1, 0, 0, 1),
      () => plainGradient(context, 'red').addColorStop(2, 'red'),
      () => context.getImageData(0, 0, 0, 1),
      () => new ImageData(new Uint8ClampedArray(8), 3),
    ],
    SyntaxError: [() => plainGradient(context, 'no colour'), () => context.createPattern(context.canvas, 'often')],
    InvalidStateError: [() => context.drawImage(createCanvas(0, 1), 0, 0)],
    NotSupportedError: [() => createCanvas(1, 1, 'pdf'), () => context.canvas.toBuffer('image/avif')],
  };
  for (const [name, calls] of Object.entries(faults)) {
    for (const call of calls) assert.throws(call, (error) => error instanceof DOMException && error.name === name);
  }
  const wrongTypes = [
    () => context.lineTo(1),
    () => context.lineTo(1n, 1),
    () => (context.font = Symbol()),
    () => context.fill('both'),
    () => context.stroke({}),
    () => context.drawImage({ width: 1, height: 1 }, 0, 0),
    () => context.putImageData({ data: new Uint8ClampedArray(4), width: 1, height: 1 }, 0, 0),
    () => context.setTransform({ a: 1, m11: 2 }),
    () => context.fillRect.call({}, 0, 0, 1, 1),
    () => new CanvasGradient(),
    () => new CanvasRenderingContext2D(),
  ];
  for (const call of wrongTypes) assert.throws(call, TypeError);
});
