// Text, images and other assets, which the browser reads in place of the native libraries.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';

import { assertSamePixels, build, folderOf, kineo, open, run, shareThatDiffers, SKETCHES } from './browser.mjs';

// The first frame of a sketch, and what it prints, both natively and in a page.
async function playBothWays(t, source, cwd) {
  const { stdout, stderr } = await kineo(['render', source, '--frames', '0:1', '-o', '-'], { encoding: 'buffer', cwd });
  const sketch = await open(t, await build(source));
  const printed = await sketch.advance();
  return {
    native: { pixels: stdout, printed: stderr.toString().trim().split('\n') },
    web: { pixels: await sketch.pixels(), printed },
  };
}

test('text measures and looks as it does natively', async (t) => {
  const { native, web } = await playBothWays(t, join(SKETCHES, 'text.c'));
  assert.equal(web.printed.length, 10);
  const rowSize = native.pixels.length / native.printed.length;
  native.printed.forEach((line, row) => {
    // Each scales the emoji's bitmap in its own way.
    const [lengthTolerance, inkTolerance] = row === 9 ? [1.5, 0.12] : [0.15, 0.05];
    const lengths = web.printed[row].split(' ');
    const isNear = line.split(' ').every((length, i) => Math.abs(length - lengths[i]) < lengthTolerance);
    assert.ok(isNear, `row ${row} measures ${lengths}, not ${line}`);
    const share = shareThatDiffers(
      ...[web, native].map(({ pixels }) => pixels.subarray(row * rowSize, (row + 1) * rowSize)),
    );
    assert.ok(share < inkTolerance, `row ${row} differs by ${share}`);
  });
});

// DejaVu Serif under a name that no system has.
async function renamedFont() {
  const font = readFileSync((await run('fc-match', ['--format=%{file}', 'DejaVu Serif:style=Book'])).stdout, 'latin1');
  const wide = (text) => text.replace(/./g, '\0$&');
  return Buffer.from(font.replaceAll('DejaVu', 'Dejavx').replaceAll(wide('DejaVu'), wide('Dejavx')), 'latin1');
}

test('assets are ready in start', async (t) => {
  const folder = folderOf({
    'assets.c': readFileSync(join(SKETCHES, 'assets.c')),
    'art/say "é" <&>.txt': 'a line\n',
    'art/own.ttf': await renamedFont(),
    'noise.rgba': Buffer.from(Array.from({ length: 32 * 32 * 4 }, (_, i) => (i * i * 7919) % 251)),
  });
  const noise = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', '32x32', '-i', '../noise.rgba'];
  const outputs = ['tile00.png', '-pix_fmt', 'rgb24', 'tile01.png', '-lossless', '1', 'lossless.webp', 'photo.jpg'];
  await run('ffmpeg', ['-v', 'error', ...noise, ...outputs], { cwd: join(folder, 'art') });
  writeFileSync(join(folder, 'art/damaged.png'), readFileSync(join(folder, 'art/tile00.png')).subarray(0, 30));

  const { native, web } = await playBothWays(t, join(folder, 'assets.c'), folder);
  const cells = ({ pixels }, isWanted) => Buffer.from(pixels.filter((_, i) => isWanted((i >> 7) & 3)));
  const [isLossless, isJpeg] = [(cell) => cell < 3, (cell) => cell === 3];
  assertSamePixels(cells(web, isLossless), cells(native, isLossless));
  assert.ok(shareThatDiffers(cells(web, isJpeg), cells(native, isJpeg)) < 0.01);

  const printed = web.printed.filter((line) => !/^(Failed to decode|OTS parsing)/.test(line)); // Chromium's own
  assert.equal(printed[0], 'a line');
  assert.match(printed[1], /^cannot load 'art\/damaged.png': .*damaged/);
  assert.match(printed[2], /^cannot add the font 'art\/photo.jpg'/);
  const [own, asGeneric, other] = native.printed.slice(3);
  assert.deepEqual(printed.slice(3), [own, asGeneric, other]);
  assert.ok(own === asGeneric && own !== other);
});
