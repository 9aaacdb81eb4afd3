// Usage: KINEO=build/bin/kineo node bench.mjs [PAGE...]
// Times a page's way to frames: Kineo to raw RGBA in a pipe, and Chromium to a toDataURL string in Node, undecoded.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';

import { launch, openPage } from './chromium.mjs';
import { folderOf, KINEO } from './harness.mjs';

const FRAMES = 300;
const ROUNDS = 3;

function balls(width, height, count, clear) {
  return `<canvas width="${width}" height="${height}" style="background: #123"></canvas><script>
    const c = document.querySelector('canvas').getContext('2d');
    const balls = Array.from({ length: ${count} }, () => [Math.random(), Math.random(), Math.random()]);
    requestAnimationFrame(function draw(time) {
      requestAnimationFrame(draw);
      c.fillStyle = '#1233';
      c.${clear}(0, 0, ${width}, ${height});
      for (const [x, y, z] of balls) {
        c.fillStyle = 'hsl(' + Math.round(360 * z) + ', 80%, 60%)';
        c.beginPath();
        c.arc((x * ${width} + (z * time) / 4) % ${width}, y * ${height}, 3 + 12 * z, 0, 2 * Math.PI);
        c.fill();
      }
    });
  </script>`;
}

const SCENES = {
  '400x400, 20 balls': balls(400, 400, 20, 'clearRect'),
  '1920x1080, 20 balls': balls(1920, 1080, 20, 'clearRect'),
  '1920x1080, 2000 balls': balls(1920, 1080, 2000, 'clearRect'),
  '1920x1080, 200 balls with trails': balls(1920, 1080, 200, 'fillRect'),
};

/** Each of these two gives the milliseconds to its first frame, and from there to its last. */
async function timeKineo(file) {
  const start = performance.now();
  const pipeline = '"$0" render "$1" -o - --frames 0:$2 | { head -c 1 && cat >/dev/null; }';
  const child = spawn('bash', ['-o', 'pipefail', '-c', pipeline, KINEO, file, FRAMES], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const first = once(child.stdout, 'data').then(() => performance.now());
  const [code] = await once(child, 'exit');
  if (code !== 0) throw new Error(`kineo failed on ${file}`);
  return [(await first) - start, performance.now() - (await first)];
}

async function timeChromium(file) {
  const start = performance.now();
  const browser = await launch();
  const page = await openPage(browser, file);
  const first = performance.now();
  for (let frame = 1; frame < FRAMES; frame++) await page.evaluate('nextTick().then(() => mainCanvas().toDataURL())');
  const end = performance.now();
  await browser.close();
  return [first - start, end - first];
}

const given = process.argv.slice(2).map((file) => [file, resolve(file)]);
const built = Object.entries(SCENES).map(([name, html]) => [name, join(folderOf({ 'a.html': html }), 'a.html')]);
const median = (runs, measure) => runs.map(measure).sort((a, b) => a - b)[ROUNDS >> 1];
const table = {};
for (const [name, file] of given.length > 0 ? given : built) {
  const [ours, theirs] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await timeKineo(file));
    theirs.push(await timeChromium(file));
  }
  const [frames, whole] = [([, rest]) => rest / (FRAMES - 1), ([first, rest]) => first + rest];
  const figures = {
    'Kineo, ms a frame': median(ours, frames),
    Chromium: median(theirs, frames),
    ratio: median(theirs, frames) / median(ours, frames),
    'with start-up': median(theirs, whole) / median(ours, whole),
  };
  table[name] = Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, Number(value.toFixed(2))]));
}
console.table(table);
