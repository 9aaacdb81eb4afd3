import assert from 'node:assert/strict';
import { test } from 'node:test';

import { DOMMatrix, DOMPoint } from 'kineo';

import { newContext } from './support/probe.mjs';

function assertNear(found, expected) {
  const numbers = found instanceof DOMPoint ? [found.x, found.y, found.z, found.w] : [...found.toFloat64Array()];
  const wanted = expected instanceof DOMMatrix ? expected.toFloat64Array() : expected;
  assert.ok(
    numbers.every((value, i) => Math.abs(value - wanted[i]) < 1e-9),
    `${numbers} is not ${wanted}`,
  );
}

test('steps apply to a point from the last to the first', () => {
  const matrix = new DOMMatrix().translate(10, 20).rotate(90).scale(2, 3);
  assert.equal(String(matrix), 'matrix(0, 2, -3, 0, 10, 20)');
  assertNear(matrix.transformPoint({ x: 1, y: 1 }), [7, 22, 0, 1]);
  assertNear(new DOMPoint(1, 1).matrixTransform(matrix), [7, 22, 0, 1]);
  assertNear(matrix.preMultiplySelf({ e: 5 }).transformPoint(), [15, 20, 0, 1]);
  assertNear(new DOMMatrix().scale(2, 2, 1, 5, 5).transformPoint({ x: 6, y: 5 }), [7, 5, 0, 1]);
  assertNear(new DOMMatrix().skewX(45).flipY().transformPoint({ y: 2 }), [-2, -2, 0, 1]);
  assertNear(new DOMMatrix().rotateFromVector(0, 3), new DOMMatrix().rotate(90));
});

test('turns in space follow the right hand', () => {
  assertNear(new DOMMatrix().rotate(90, 0, 0).transformPoint({ y: 1 }), [0, 0, 1, 1]);
  assertNear(new DOMMatrix().rotate(90, 90, 0).transformPoint({ y: 1 }), [1, 0, 0, 1]);
  assertNear(new DOMMatrix().rotateAxisAngle(1, 1, 1, 120).transformPoint({ x: 1 }), [0, 1, 0, 1]);
});

test('an inverse undoes its matrix, and is NaN where there is none', () => {
  const solid = new DOMMatrix('perspective(90px) rotate3d(1, 2, 3, 40deg) translate3d(4px, 5px, 6px) scale(2, 3)');
  assertNear(solid.multiply(solid.inverse()), new DOMMatrix());
  assert.equal(String(new DOMMatrix([2, 0, 0, 4, 6, 8]).inverse()), 'matrix(0.5, 0, 0, 0.25, -3, -2)');
  assert.ok(Number.isNaN(new DOMMatrix().scale(0).inverse().a));
});

test('a matrix is 2D until a 3D cell is set', () => {
  const matrix = new DOMMatrix();
  matrix.m41 = '7';
  assert.deepEqual([matrix.e, matrix.is2D, matrix.isIdentity], [7, true, false]);
  matrix.m43 = 1;
  assert.equal(DOMMatrix.fromMatrix(matrix.toJSON()).is2D, false);
  assert.throws(() => DOMMatrix.fromMatrix({ m43: 1, is2D: true }), TypeError);
  assert.throws(() => new DOMMatrix([1, 2, 3]), TypeError);
});

test('CSS transforms are read with their units', () => {
  const expected = new DOMMatrix().translate(96, 0).rotate(90).scale(0.5);
  assertNear(new DOMMatrix(' Translate(1in, 0) rotate(.25turn)scale(50%) '), expected);
  assertNear(new DOMMatrix(String(expected)), expected);
  assert.ok(new DOMMatrix('none').isIdentity);
  for (const text of ['translate(5)', 'translate(1em)', 'rotate()', 'spin(1deg)', 'scale(2) x', 'matrix(1, 2)']) {
    assert.throws(() => new DOMMatrix(text), { name: 'SyntaxError' });
  }
});

test("a context's transform goes out and comes back as a matrix", () => {
  const [first, second] = [newContext(), newContext()];
  first.setTransform(1, 2, 3, 4, 5, 6);
  second.setTransform(first.getTransform());
  assert.equal(String(second.getTransform()), 'matrix(1, 2, 3, 4, 5, 6)');
});
