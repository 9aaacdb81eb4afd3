// Skia, as @napi-rs/canvas offers it. skia.c starts this program for each scene, and writes to its standard input:
//   the scene, in the order in which readScene takes it, to which the reply is 0;
//   for each frame, 1 and every shape's pose, to which the reply is the milliseconds that drawing it took;
//   0, to which the reply is the last frame's RGBA pixels.
// Numbers are doubles in the machine's byte order. A block is its size in bytes, then the bytes.
import { once } from 'node:events';
import { readSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';

// The enums of catalogue.h.
const [CIRCLE, SQUARE, CARD, PANEL, LINE, STAR, CHART, BLOB, CURVE, SPRITE, PHOTO, LABEL] = Array(12).keys();
const [FILL, STROKE, SHADE, CLIP] = Array(4).keys();
const [, , DASHES, SHADOWS, SCREEN_BLEND] = Array(5).keys();

const require = createRequire(import.meta.url);

// ---- The pipes ----

const input = { bytes: Buffer.alloc(1 << 16), start: 0, end: 0 };

function readInto(target) {
  const bytes = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
  for (let filled = 0; filled < bytes.length; ) {
    if (input.start === input.end) {
      input.start = 0;
      input.end = readSync(0, input.bytes);
      if (input.end === 0) process.exit(1); // the benchmark has stopped, and has said why
    }
    const copied = input.bytes.copy(bytes, filled, input.start, input.end);
    input.start += copied;
    filled += copied;
  }
  return target;
}

const oneNumber = new Float64Array(1);
const readNumber = () => readInto(oneNumber)[0];
const readNumbers = (count) => readInto(new Float64Array(count));
const readBlock = () => readInto(Buffer.alloc(readNumber()));

async function reply(data) {
  if (!process.stdout.write(new Uint8Array(data.buffer, data.byteOffset, data.byteLength))) {
    await once(process.stdout, 'drain');
  }
}

// ---- The scene ----

const cssColor = (argb) => `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, '0')}`;

function readShape() {
  const [geometry, action, color, rimColor, lineWidth, restores] = readNumbers(6);
  const circle = action === SHADE ? new Float64Array(3) : null;
  const colors = { color: cssColor(color), rimColor: cssColor(rimColor) };
  return { geometry, action, ...colors, lineWidth, restores, circle, pose: null, text: '' };
}

// A decoded image draws faster than a canvas does.
function makeImage({ createCanvas, ImageData, loadImage }, rgba, width, height) {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
  return loadImage(canvas.toBuffer('image/png'));
}

async function readScene(skia) {
  const [width, height, background, miterLimit, feature] = readNumbers(5);
  const [dash, gap, shadowColor, shadowBlur, shadowOffsetX, shadowOffsetY] = readNumbers(6);
  const [imageWidth, imageHeight, fontSize, count] = readNumbers(4);
  const rgba = readBlock();
  const fontFile = readBlock().toString();
  const shapes = Array.from({ length: count }, readShape);

  const context = skia.createCanvas(width, height).getContext('2d');
  context.miterLimit = miterLimit;
  if (feature === DASHES) context.setLineDash([dash, gap]);
  if (fontFile) {
    if (!skia.GlobalFonts.registerFromPath(fontFile, 'Label')) throw new Error(`cannot load ${fontFile}`);
    context.font = `${fontSize}px Label`;
  }
  const effects = {
    [SHADOWS]: { shadowColor: cssColor(shadowColor), shadowBlur, shadowOffsetX, shadowOffsetY },
    [SCREEN_BLEND]: { globalCompositeOperation: 'screen' },
  };
  const image = rgba.length > 0 ? await makeImage(skia, rgba, imageWidth, imageHeight) : null;
  return { context, width, height, background: cssColor(background), effect: effects[feature], image, shapes };
}

function readPose(shape) {
  const size = readNumber();
  shape.pose ??= new Float64Array(size / Float64Array.BYTES_PER_ELEMENT);
  readInto(shape.pose);
  if (shape.geometry === LABEL) shape.text = readBlock().toString();
  if (shape.circle) readInto(shape.circle);
}

// ---- Drawing ----

function trace(context, geometry, p) {
  context.beginPath();
  switch (geometry) {
    case CIRCLE:
      context.arc(p[0], p[1], p[2], 0, 2 * Math.PI);
      break;
    case CARD:
      context.roundRect(p[0], p[1], p[2], p[3], p[4]);
      break;
    case PANEL:
      context.rect(p[0], p[1], p[2], p[3]);
      break;
    case LINE:
    case STAR:
    case CHART:
      context.moveTo(p[0], p[1]);
      for (let i = 2; i < p.length; i += 2) context.lineTo(p[i], p[i + 1]);
      break;
    case BLOB:
    case CURVE:
      context.moveTo(p[0], p[1]);
      for (let i = 2; i < p.length; i += 6) {
        context.bezierCurveTo(p[i], p[i + 1], p[i + 2], p[i + 3], p[i + 4], p[i + 5]);
      }
      break;
  }
}

function makeGradient(context, { circle: [x, y, radius], color, rimColor }) {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  gradient.addColorStop(0, color);
  gradient.addColorStop(1, rimColor);
  return gradient;
}

function usePath(context, shape) {
  switch (shape.action) {
    case FILL:
    case SHADE:
      context.fillStyle = shape.action === FILL ? shape.color : makeGradient(context, shape);
      context.fill();
      break;
    case STROKE:
      context.strokeStyle = shape.color;
      context.lineWidth = shape.lineWidth;
      context.stroke();
      break;
    case CLIP:
      context.save();
      context.clip();
      break;
  }
}

function drawSpinning(context, image, { geometry, color, pose: p }) {
  const side = p[2];
  const cos = Math.cos(p[3]);
  const sin = Math.sin(p[3]);
  context.setTransform(cos, sin, -sin, cos, p[0], p[1]);
  if (geometry === SPRITE) {
    context.drawImage(image, -side / 2, -side / 2, side, side);
  } else {
    context.fillStyle = color;
    context.fillRect(-side / 2, -side / 2, side, side);
  }
  context.resetTransform();
}

function drawShape(context, image, shape) {
  const p = shape.pose;
  switch (shape.geometry) {
    case SQUARE:
    case SPRITE:
      drawSpinning(context, image, shape);
      break;
    case PHOTO:
      context.drawImage(image, p[0], p[1], p[2], p[3]);
      break;
    case LABEL:
      context.fillStyle = shape.color;
      context.fillText(shape.text, p[0], p[1]);
      break;
    default:
      trace(context, shape.geometry, p);
      usePath(context, shape);
  }
  for (let i = 0; i < shape.restores; i++) context.restore();
}

function drawFrame({ context, width, height, background, effect, image, shapes }) {
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.save();
  Object.assign(context, effect);
  for (const shape of shapes) drawShape(context, image, shape);
  context.restore();
  // The calls above only record. Reading one pixel paints them all, with no copy of the frame.
  context.getImageData(0, 0, 1, 1);
}

async function serve() {
  const scene = await readScene(require('@napi-rs/canvas'));
  await reply(Float64Array.of(0));
  while (readNumber()) {
    scene.shapes.forEach(readPose);
    const start = performance.now();
    drawFrame(scene);
    const milliseconds = performance.now() - start;
    await setImmediate(); // native objects are freed only between turns of the event loop
    await reply(Float64Array.of(milliseconds));
  }
  await reply(scene.context.canvas.data());
}

// Prints nothing if the package is not installed.
function printVersion() {
  try {
    const { name, version } = require('@napi-rs/canvas/package.json');
    process.stdout.write(`${name} ${version} in Node ${process.versions.node}`);
  } catch (error) {
    if (error.code !== 'MODULE_NOT_FOUND') throw error;
  }
}

if (process.argv[2] === '--version') printVersion();
else await serve();
