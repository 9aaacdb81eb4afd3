// Wrong types, huge sizes and detached buffers throw. Nothing crashes, not even calls made straight to the addon.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import * as kineo from 'kineo';

import { native } from '../dist/native.js';
import { assertPixel, flood, newContext, RED } from './support/probe.mjs';
import { randomFrom } from './support/random.mjs';

const { createCanvas, DOMMatrix, Image, ImageData, Path2D } = kineo;

const NUMBERS = [
  0,
  -0,
  1,
  2,
  3,
  4,
  7.5,
  16,
  -1,
  -9,
  1e-320,
  1e10,
  2 ** 31,
  -(2 ** 31),
  2 ** 32 - 1,
  1e308,
  NaN,
  Infinity,
];

function detached(array) {
  structuredClone(array.buffer, { transfer: [array.buffer] });
  return array;
}

/** Any exception will do, and so will none. */
function attempt(action) {
  try {
    const result = action();
    if (result instanceof Promise) result.catch(() => {});
    result?.on?.('error', () => {});
    return result;
  } catch (error) {
    assert.ok(error instanceof Error);
  }
}

test('huge sizes throw, and leave the canvas as it was', () => {
  const context = flood(newContext(), 'red');
  const huge = [
    () => createCanvas(32768, 1),
    () => createCanvas(20_000, 20_000),
    () => createCanvas(Infinity, 1),
    () => (context.canvas.width = 2 ** 32 + 5),
    () => context.getImageData(0, 0, 30_000, 30_000),
    () => context.createImageData(30_000, 30_000),
    () => context.setLineDash({ [Symbol.iterator]: () => ({ next: () => ({ value: 1 }) }) }),
  ];
  for (const call of huge) assert.throws(call, RangeError);
  assertPixel(context, 19, 19, RED);
});

test('drawing that passes a limit throws once, when the picture is next read', () => {
  const context = flood(newContext(), 'red');
  context.fillText('x'.repeat(2 ** 20 + 1), 0, 0);
  assert.throws(() => context.canvas.toBuffer(), { name: 'RangeError', message: /text/ });
  assertPixel(context, 0, 0, RED);
});

test('detached and shrunken buffers throw', async () => {
  const context = newContext();
  const gone = new ImageData(2, 2);
  detached(gone.data);
  assert.throws(() => context.putImageData(gone, 0, 0), { name: 'InvalidStateError' });
  assert.throws(() => new ImageData(gone.data, 1), { name: 'InvalidStateError' });
  const late = new ImageData(2, 2);
  assert.throws(() => context.putImageData(late, { valueOf: () => detached(late.data).length }, 0), DOMException);
  const shrunken = new ImageData(new Uint8ClampedArray(new ArrayBuffer(16, { maxByteLength: 16 })), 2);
  shrunken.data.buffer.resize(4);
  assert.throws(() => context.putImageData(shrunken, 0, 0), { name: 'InvalidStateError' });
  const lying = new ImageData(Object.defineProperty(new Uint8ClampedArray(4), 'length', { value: 4000 }), 10);
  assert.throws(() => context.putImageData(lying, 0, 0), TypeError);
  await assert.rejects(kineo.loadImage(detached(new Uint8Array(9))), TypeError);
});

test('any member takes any values', () => {
  const random = randomFrom(1);
  for (let round = 0; round < 60; round++) {
    const context = newContext();
    const image = Object.assign(new Image(), { src: context.canvas.toBuffer() });
    const paints = [context.createConicGradient(0, 5, 5), context.createPattern(image, '')];
    const objects = [context.canvas, new Path2D('M1 1L9 3L4 9'), new DOMMatrix(), image, ...paints];
    const values = [
      ...objects,
      ...[undefined, null, true, 1n, Symbol(), {}, [], [3, 4], () => {}, new ImageData(3, 3)],
      ...['', 'red', 'evenodd', 'xor', 'blur(2px)', '9px serif', 'image/jpeg', '\0\ud800', 'round'],
      detached(new Uint8ClampedArray(4)),
    ];
    const value = () => random.pick(random.chance(0.75) ? NUMBERS : values);
    for (let step = 0; step < 500; step++) {
      const target = random.chance(0.75) ? context : random.pick(objects);
      const parent = Object.getPrototypeOf(target);
      const owner = random.chance(0.2) && 'lineTo' in target ? Object.getPrototypeOf(parent) : parent;
      const [name, member] = random.pick(Object.entries(Object.getOwnPropertyDescriptors(owner)));
      const given = Array.from({ length: random.below(10) }, value);
      if (name === 'drawImage') given[0] = random.pick([image, context.canvas]);
      attempt(() => (typeof member.value === 'function' ? target[name](...given) : (target[name] = value())));
    }
    attempt(() => context.canvas.data());
    Object.assign(context.canvas, { width: 5, height: 5 });
    assertPixel(flood(context, 'red'), 4, 4, RED);
  }
});

test("the addon's own functions take any values, and any batch", () => {
  const random = randomFrom(2);
  const commandCount = native.commands().length;
  let answered = 0;
  for (let round = 0; round < 300; round++) {
    const canvas = native.createCanvas(4, 4, 1);
    const handles = [canvas, native.createPath(), native.snapshot(canvas)];
    const values = [...handles, handles, {}, null, 'red', true, false, new Uint8Array(64), new Float64Array(16)];
    values.push(detached(new Uint8Array(64)), new Float64Array(new SharedArrayBuffer(64)));
    for (const name of Object.keys(native)) {
      const given = Array.from({ length: 10 }, () => random.pick(random.chance(0.5) ? NUMBERS : values));
      attempt(() => native[name](random.chance(0.5) ? canvas : given.pop(), ...given));
    }
    for (let command = 0; command < commandCount; command++) {
      const numbers = [0, random.below(3), command, ...Array.from({ length: 14 }, () => random.pick(NUMBERS))];
      const length = random.below(numbers.length + 2);
      answered += attempt(() => native.run(handles, Float64Array.from(numbers), length)) !== undefined;
    }
    attempt(() => native.copyPixels(canvas, new Uint8Array(64), false));
  }
  assert.ok(answered > 1000, 'the batches hardly reach the canvas');
});
