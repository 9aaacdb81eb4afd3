// The web host: frames, input, density and endings.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import test from 'node:test';

import { assertSamePixels, build, nativeFrame, open, run, SKETCHES } from './browser.mjs';

const PROBE = join(SKETCHES, 'probe.c');
const probePage = await build(PROBE);

async function openProbe(t, settings) {
  const probe = await open(t, probePage, settings);
  await probe.advance();
  probe.pointAt = async (x, y) => probe.page.mouse.move(...(await probe.place(x, y, 400)));
  return probe;
}

test('every kernel gives the bytes that it gives natively, under the same options', async (t) => {
  const args = [join(SKETCHES, 'medley.c'), '--seed', '12345678901234567', '--size', '310x250', '--scale', '1.5'];
  const medley = await open(t, await build(...args));
  await medley.advance(12);
  assertSamePixels(await medley.pixels(), await nativeFrame(11, ...args));
});

test('a page fetches nothing, and its title stays text', async (t) => {
  const probe = await open(t, probePage);
  assert.deepEqual(await probe.advance(), ['start 400 300 1']);
  assert.equal(await probe.page.title(), '</title><script>alert(1)</script> & “Probe”');
  assert.deepEqual(probe.requests, [probe.page.url()]);
});

test("it plays on the browser's own frames", async (t) => {
  const { page } = await open(t, probePage, { live: true });
  await page.waitForFunction(() => document.querySelector('canvas').width === 400);
  const heard = page.waitForEvent('console', (message) => message.text() === 'keydown KeyW');
  await page.keyboard.press('w');
  await heard;
});

test('keys come by their codes, and focus is reported', async (t) => {
  const { page, advance } = await openProbe(t);
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.press('ShiftRight');
  await page.keyboard.press('AudioVolumeUp');
  await page.locator('main').blur();
  await page.locator('main').focus();
  const taps = ['ShiftRight', 'Unidentified'].flatMap((code) => [`keydown ${code}`, `keyup ${code}`]);
  assert.deepEqual(await advance(), ['keydown ArrowLeft', 'repeat ArrowLeft', ...taps, 'blur', 'focus']);
});

test('the browser keeps its shortcuts, and no other key', async (t) => {
  const { page } = await openProbe(t);
  await page.evaluate(() => {
    globalThis.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && globalThis.taken.push(event.code));
  });
  for (const key of ['Space', 'F2', 'Control+a', 'Tab']) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => globalThis.taken), ['Space']);
});

test('a second button, the wheel and a release off the canvas all arrive', async (t) => {
  const { page, advance, pointAt } = await openProbe(t);
  await pointAt(100, 50);
  await page.mouse.down();
  await page.mouse.down({ button: 'right' });
  await page.mouse.up({ button: 'right' });
  await pointAt(-30, 320);
  await page.mouse.up();
  const clicks = ['down 0 100 50', 'down 2 100 50', 'up 2 100 50', 'move -30 320', 'up 0 -30 320'];
  assert.deepEqual(await advance(), ['move 100 50', ...clicks]);

  await pointAt(10, 10);
  await page.evaluate(() => addEventListener('wheel', () => (globalThis.turned = true)));
  await page.mouse.wheel(-100, 200);
  await page.waitForFunction(() => globalThis.turned, null, { polling: 10 });
  assert.deepEqual(await advance(), ['move 10 10', 'wheel -1 2']);
});

test('each finger is a touch, and the first is the left button too', async (t) => {
  const { page, advance, place } = await openProbe(t, { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const [x, y] = await place(0, 0, 400);
  const fingers = [10, 200].map((offset, id) => ({ x: x + offset, y: y + offset, id }));
  // The browser may answer before it has delivered a touch.
  await page.evaluate(() => {
    globalThis.delivered = 0;
    for (const type of ['pointerdown', 'pointercancel']) addEventListener(type, () => globalThis.delivered++, true);
  });
  const delivery = (count) => page.waitForFunction((n) => globalThis.delivered === n, count, { polling: 10 });
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers });
  await delivery(2);
  assert.deepEqual(await advance(), ['touch 10 10', 'down 0 10 10', 'touch 200 200']);
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await delivery(4);
  assert.deepEqual((await advance()).sort(), ['lift 10 10', 'lift 200 200', 'up 0 10 10']);
});

test('a dense screen gets more pixels in the same units', async (t) => {
  const probe = await openProbe(t, { deviceScaleFactor: 2 });
  await probe.page.mouse.click(...(await probe.place(250, 120, 400)));
  await probe.advance();
  assert.equal((await probe.page.locator('canvas').boundingBox()).width, 400);
  assertSamePixels(await probe.pixels(), await nativeFrame(0, PROBE, '--scale', '2', '--', '-DBALL=250,120'));
});

test('a small window gets fewer pixels in the same units', async (t) => {
  const { page, advance, pointAt, pixels } = await openProbe(t);
  await page.setViewportSize({ width: 200, height: 600 });
  await page.waitForFunction(() => document.querySelector('canvas').clientWidth === 200, null, { polling: 10 });
  await pointAt(300, 100);
  assert.deepEqual(await advance(), ['resize 400 300 0.5', 'move 300 100']);
  assertSamePixels(await pixels(), await nativeFrame(0, PROBE, '--scale', '0.5'));
});

test('--fullscreen fills the window, --background lies beneath, and --fps caps the frames', async (t) => {
  const viewport = { width: 640, height: 200 };
  const { page, advance } = await open(t, await build(PROBE, '--fullscreen', '--background', 'lime', '--fps', '8'), {
    viewport,
  });
  assert.deepEqual(await advance(), ['start 640 200 1']);
  assert.equal(await page.locator('canvas').evaluate((canvas) => canvas.style.background), 'color(srgb 0 1 0)');
  await page.keyboard.down('a');
  assert.deepEqual(await advance(3), []);
  assert.deepEqual(await advance(), ['keydown KeyA']);
});

test('only the tiles that changed are copied', async (t) => {
  const { page, advance, place } = await openProbe(t);
  await page.evaluate(() => {
    globalThis.copied = [];
    CanvasRenderingContext2D.prototype.putImageData = (...args) => globalThis.copied.push(args.slice(3));
  });
  const copiedArea = () => page.evaluate(() => globalThis.copied.reduce((sum, [, , w, h]) => sum + w * h, 0));
  await advance(5);
  assert.equal(await copiedArea(), 0);
  await page.mouse.click(...(await place(288, 160, 400))); // from the corner of four tiles to the middle of one
  await advance();
  assert.equal(await copiedArea(), 5 * 64 * 64);
});

test('a sleeping sketch asks for no frame until there is input', async (t) => {
  const { page, advance } = await openProbe(t);
  const wantsFrame = () => page.evaluate(() => globalThis.wantsFrame());
  await page.keyboard.press('z');
  await advance();
  assert.equal(await wantsFrame(), false);
  await page.keyboard.press('a');
  assert.equal(await wantsFrame(), true);
});

for (const [name, key, alert, printed] of [
  ['quitting stops the sketch', 'Escape', /^$/, /^stop$/],
  ['a drawing error stops it and is shown', 'e', /has stopped: .*radius/, /^stop$/],
  ['a crash is shown', 'c', /has stopped: unreachable/, /unreachable/],
]) {
  test(name, async (t) => {
    const probe = await openProbe(t);
    await probe.page.keyboard.down(key);
    assert.match((await probe.advance()).at(-1), printed);
    assert.match(await probe.alert(), alert);
    await probe.page.keyboard.press('a');
    assert.deepEqual(await probe.advance(3), []);
  });
}

test('a saved still is downloaded', async (t) => {
  const { page, advance, pixels } = await openProbe(t);
  await page.keyboard.press('p');
  const [download] = await Promise.all([page.waitForEvent('download'), advance()]);
  assert.equal(download.suggestedFilename(), 'first.png');
  const args = ['-v', 'error', '-i', await download.path(), '-f', 'rawvideo', '-pix_fmt', 'rgba', '-'];
  assertSamePixels((await run('ffmpeg', args, { encoding: 'buffer' })).stdout, await pixels());
});

test('a page with no assets finds no file', async (t) => {
  const { page, advance } = await openProbe(t);
  await page.keyboard.down('l');
  assert.deepEqual(await advance(), ['keydown KeyL', "cannot load 'missing.png': No such file or directory"]);
});
