import assert from 'node:assert/strict';

import { createCanvas } from 'kineo';

export const RED = [255, 0, 0, 255];
export const LIME = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const CLEAR = [0, 0, 0, 0];

export const newContext = (width = 20, height = 20) => createCanvas(width, height).getContext('2d');

export function flood(context, style) {
  if (style !== undefined) context.fillStyle = style;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  return context;
}

export function assertPixel(context, x, y, expected, tolerance = 0) {
  const found = [...context.getImageData(x, y, 1, 1).data];
  const isNear = found.every((value, i) => Math.abs(value - expected[i]) <= tolerance);
  assert.ok(isNear, `the pixel at ${x}, ${y} is ${found}, not ${expected}`);
}

/** A context that shows an image at its own size. */
export function showing(image) {
  const context = newContext(image.width, image.height);
  context.drawImage(image, 0, 0);
  return context;
}
