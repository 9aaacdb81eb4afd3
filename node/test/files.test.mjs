// Images and fonts in, and files out.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

import * as peer from '@napi-rs/canvas';
import { GlobalFonts, Image, loadImage, registerFont } from 'kineo';

import { assertPixel, CLEAR, flood, newContext, RED, showing } from './support/probe.mjs';

const folder = mkdtempSync(join(tmpdir(), 'kineo-'));
after(() => rmSync(folder, { recursive: true }));

function peerFile() {
  const canvas = peer.createCanvas(3, 2);
  return flood(canvas.getContext('2d'), 'red').canvas.toBuffer('image/png');
}

function busyCanvas() {
  const context = newContext(64, 64);
  for (let i = 0; i < 64; i++) {
    context.fillStyle = `hsl(${i * 47} 90% 50%)`;
    context.fillRect(i, (i * 13) % 64, 7.5, 9.5);
  }
  return context.canvas;
}

test('an image loads from a path, a URL or any kind of buffer', async () => {
  const png = peerFile();
  const path = join(folder, 'красный 50%.png');
  writeFileSync(path, png);
  const padded = Uint8Array.of(0, ...png);
  const sources = [
    path,
    pathToFileURL(path),
    pathToFileURL(path).href,
    `data:image/png;base64,${png.toString('base64').replace(/.{20}/g, '$&\r\n')}`,
    `DATA:,${png.toString('hex').replace(/../g, '%$&')}`,
    png,
    padded.slice(1).buffer,
    new DataView(padded.buffer, 1),
  ];
  for (const source of sources) {
    for (const image of [await loadImage(source), Object.assign(new Image(), { src: source })]) {
      assert.deepEqual([image.width, image.height], [3, 2]);
      assertPixel(showing(image), 2, 1, RED);
    }
  }
});

test('a buffer may be reused as soon as loadImage returns', async () => {
  const png = peerFile();
  const loading = loadImage(png);
  png.fill(0);
  assertPixel(showing(await loading), 0, 0, RED);
});

test('a failure to load names the file and the cause', async () => {
  const path = join(folder, 'notes.png');
  writeFileSync(path, 'only words');
  await assert.rejects(loadImage(path), /notes\.png.*not a PNG/);
  await assert.rejects(loadImage(join(folder, 'absent.png')), { code: 'ENOENT' });
  await assert.rejects(loadImage(folder), /not a regular file/);
  await assert.rejects(loadImage(peerFile().subarray(0, -20)), /cut short/);
  await assert.rejects(loadImage('https://site.invalid/a.png'), { name: 'NotSupportedError' });
  await assert.rejects(loadImage(7), TypeError);
});

test('an Image tells of its last source alone, even to a handler that is set afterwards', async () => {
  const image = new Image();
  const told = [];
  image.src = Buffer.from('only words');
  image.src = peerFile();
  image.onload = (event) => told.push(event.target);
  image.onerror = (error) => told.push(error.message);
  await once(image, 'load');
  image.src = Buffer.alloc(0);
  await assert.rejects(image.decode(), { name: 'EncodingError' });
  assert.deepEqual(told, [image, 'cannot decode an image: it is empty']);
});

test('drawing a broken image throws, and one whose pixels are damaged draws nothing', () => {
  const context = newContext();
  const imageOf = (src) => Object.assign(new Image(), { src });
  assert.throws(() => context.drawImage(imageOf(join(folder, 'absent.png')), 0, 0), { name: 'InvalidStateError' });
  context.drawImage(imageOf(peerFile().subarray(0, -20)), 0, 0);
  assertPixel(context, 0, 0, CLEAR);
});

test('every way to encode gives a file that another decoder reads, of the canvas as it was at the call', async () => {
  const context = flood(newContext(9, 7), 'red');
  const { canvas } = context;
  const fromUrl = async (url) => Buffer.from((await url).split(',')[1], 'base64');
  const fromBlob = async (blob) => Buffer.from(await (await blob).arrayBuffer());
  const waysFor = (format, type = `image/${format}`) => [
    canvas.toBuffer(type),
    promisify((done) => canvas.toBuffer(done, type))(),
    canvas.encode(format),
    canvas.encodeSync(format),
    buffer(canvas.encodeStream(format)),
    fromUrl(canvas.toDataURL(type)),
    fromUrl(canvas.toDataURLAsync(type)),
    fromUrl(promisify((done) => canvas.toDataURL(type, done))()),
    fromBlob(canvas.convertToBlob({ type })),
    fromBlob(new Promise((resolve) => canvas.toBlob(resolve, type))),
  ];
  const files = {
    '89504e47': [
      ...waysFor('png'),
      canvas.toBuffer(),
      buffer(canvas.createPNGStream()),
      fromUrl(canvas.toDataURL('x')),
    ],
    ffd8ff: [...waysFor('jpeg'), buffer(canvas.createJPEGStream())],
    52494646: waysFor('webp'),
  };
  flood(context, 'blue').canvas.width = 1;
  for (const [signature, ways] of Object.entries(files)) {
    for (const file of await Promise.all(ways)) {
      assert.ok(file.toString('hex').startsWith(signature));
      const shown = peer.createCanvas(9, 7).getContext('2d');
      shown.drawImage(await peer.loadImage(file), 0, 0);
      assertPixel(shown, 8, 6, RED, 3);
    }
  }
});

test('quality is out of 1 or of 100, as each package has it', () => {
  const canvas = busyCanvas();
  const low = canvas.encodeSync('jpeg', 30);
  assert.ok(low.length < canvas.encodeSync('jpeg').length);
  assert.deepEqual(canvas.encodeSync('jpeg', { quality: 30 }), low);
  assert.deepEqual(canvas.toBuffer('image/jpeg', 30), low);
  assert.deepEqual(canvas.toBuffer('image/jpeg', { quality: 0.3 }), low);
  assert.equal(canvas.toDataURL('image/jpeg', 0.3), `data:image/jpeg;base64,${low.toString('base64')}`);
  assert.equal(canvas.toDataURL('image/jpeg', 30), canvas.toDataURL('image/jpeg'));
});

test('the other options reach the encoder', () => {
  const canvas = busyCanvas();
  const [png, jpeg] = ['png', 'jpeg'].map((format) => (options) => canvas.encodeSync(format, options));
  assert.ok(png({ compressionLevel: 9 }).length < png({ compressionLevel: 0 }).length);
  assert.ok(png({ resolution: 300 }).includes('pHYs'));
  assert.ok(jpeg({ progressive: true }).includes('ffc2', 'hex'));
  assert.ok(jpeg({ chromaSubsampling: false }).length > jpeg().length);
});

test('raw pixels are premultiplied, as RGBA from data() and as BGRA from toBuffer', () => {
  const { canvas } = flood(newContext(1, 1), '#ff000080');
  assert.deepEqual([...canvas.data()], [128, 0, 0, 128]);
  assert.deepEqual([...canvas.toBuffer('raw')], [0, 0, 128, 128]);
});

test('a registered font serves a canvas that is there already', () => {
  const fileOf = (pattern) => execFileSync('fc-match', ['--format=%{file}', pattern], { encoding: 'utf8' });
  const context = newContext();
  const widthIn = (font) => Object.assign(context, { font }).measureText('iiii').width;
  const [narrow, wide] = [widthIn('50px "DejaVu Sans"'), widthIn('50px "DejaVu Sans Mono"')];
  assert.equal(widthIn('50px Mine, "DejaVu Sans"'), narrow);
  registerFont(fileOf('DejaVu Sans Mono'), { family: 'Mine' });
  assert.equal(context.measureText('iiii').width, wide);
  GlobalFonts.register(readFileSync(fileOf('DejaVu Sans')), 'Mine', { weight: 'bold' });
  assert.deepEqual([widthIn('50px Mine'), widthIn('bold 50px Mine')], [wide, narrow]);

  assert.throws(() => registerFont(new URL(import.meta.url)), /files\.test\.mjs/);
  assert.throws(() => registerFont(fileOf('DejaVu Sans'), { weight: 'heavy' }), /'heavy' is not a font weight/);
});
