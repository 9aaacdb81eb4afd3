// `kineo gallery`: each example is driven with keys and pointer, and compared with a native replay of the same input.
// Text is left out of both, since each has fonts of its own making.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import {
  assertSamePixels,
  build,
  folderOf,
  FPS,
  kineo,
  nativeFrame,
  open,
  shareThatDiffers,
  SKETCHES,
  SOURCE,
} from './browser.mjs';

const NO_TEXT = ['--', '-include', join(SKETCHES, 'no_text.h')];

// A drag, a click and keys, as lines of an input file but for the frame's number in place of its time.
const INPUT = [
  [2, 'pointermove', 480, 300],
  [3, 'pointerdown', 480, 300],
  [4, 'keydown', 'ArrowUp'],
  [5, 'pointermove', 600, 220],
  [6, 'pointerup', 600, 220],
  [6, 'keydown', 'ArrowRight'],
  [8, 'keydown', 'Space'],
  [9, 'keyup', 'Space'],
  [10, 'keyup', 'ArrowUp'],
];
const LAST_FRAME = 16;

// Live input comes before a frame's steps, or at the frame's own time in a sketch that has none.
function inputFile(hasSteps) {
  const lines = INPUT.map(([frame, ...rest]) => `${(hasSteps ? frame - 0.99 : frame) / FPS} ${rest.join(' ')}\n`);
  return join(folderOf({ input: lines.join('') }), 'input');
}

async function playInput({ page, advance }) {
  const { x: left, y: top } = await page.locator('canvas').boundingBox();
  const actions = {
    pointermove: (x, y) => page.mouse.move(left + x, top + y),
    pointerdown: () => page.mouse.down(),
    pointerup: () => page.mouse.up(),
    keydown: (code) => page.keyboard.down(code),
    keyup: (code) => page.keyboard.up(code),
  };
  let played = 0;
  for (const [frame, type, ...details] of INPUT) {
    await advance(frame - played);
    played = frame;
    await actions[type](...details);
  }
  await advance(LAST_FRAME + 1 - played);
}

const names = readdirSync(join(SOURCE, 'examples'))
  .flatMap((file) => file.match(/^.*(?=\.c$)/) ?? [])
  .sort();
const site = folderOf();
await kineo(['gallery', '-o', site, ...NO_TEXT, '-O1']); // which links several times as fast

test('the index shows each example, and leads to it and back', async (t) => {
  const { page } = await open(t, join(site, 'index.html'), { live: true });
  assert.deepEqual((await page.locator('li a').allTextContents()).sort(), names);
  assert.ok(await page.evaluate(() => Array.from(document.images).every((still) => still.naturalWidth > 0)));
  await page.getByRole('link', { name: 'bounce' }).click();
  await page.waitForFunction(() => document.title === 'Bounce');
  await page.getByRole('link', { name: 'Kineo' }).click();
  assert.equal(page.url(), `file://${site}/index.html`);
});

for (const name of names) {
  test(`${name} stands beside its source, and plays as it does natively`, async (t) => {
    const sketch = await open(t, join(site, name, 'index.html'));
    const source = readFileSync(join(SOURCE, 'examples', `${name}.c`), 'utf8');
    assert.equal(await sketch.page.locator('pre').textContent(), source);
    await playInput(sketch);
    assert.equal(await sketch.alert(), '');
    assertSamePixels(
      await sketch.pixels(),
      await nativeFrame(LAST_FRAME, name, '--input', inputFile(source.includes('.step =')), ...NO_TEXT),
    );
  });
}

test('the input makes a difference', async () => {
  const frameWith = (...args) => nativeFrame(LAST_FRAME, 'ship', ...args);
  assert.ok(!(await frameWith('--input', inputFile(true))).equals(await frameWith()));
});

test('with its text, the dashboard looks as it does natively', async (t) => {
  const sketch = await open(t, await build('dashboard'));
  await sketch.advance(LAST_FRAME + 1);
  const share = shareThatDiffers(await sketch.pixels(), await nativeFrame(LAST_FRAME, 'dashboard'));
  assert.ok(share < 0.005, `it differs by ${share}`);
});
