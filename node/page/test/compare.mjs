// Usage: KINEO=build/bin/kineo node compare.mjs PAGE...
// Says for each page whether Kineo's frames match Chromium's.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

import { difference, framesInChromium, launch } from './chromium.mjs';
import { KINEO } from './harness.mjs';

const FRAMES = [0, 30, 60];
const MOST_UNLIKE = 0.02;

/** The outcome, and the worst share of differing blocks. A page is blank if neither draws anything. */
export async function compare(browser, file, cwd) {
  const options = ['--fps', '2', '--frames', '0:3', '--background', 'transparent'];
  const { stdout } = await promisify(execFile)(KINEO, ['render', file, '-o', '-', ...options], {
    cwd,
    encoding: 'buffer',
    maxBuffer: 2 ** 30,
  });
  const size = stdout.length / FRAMES.length;
  const frames = await framesInChromium(browser, file, FRAMES);
  const shares = frames.map((frame, i) => difference(frame, stdout.subarray(i * size, (i + 1) * size)));
  const drawn = shares.filter((share) => !Number.isNaN(share));
  const worst = Math.max(...drawn);
  return { worst, outcome: drawn.length === 0 ? 'blank' : worst <= MOST_UNLIKE ? 'match' : 'differs' };
}

if (process.argv[1] === import.meta.filename) {
  const browser = await launch();
  const counts = {};
  for (const file of process.argv.slice(2)) {
    const { outcome, worst, reason } = await compare(browser, file).catch((error) => ({
      outcome: 'fails',
      reason: String(error.stderr ?? error).trim(),
    }));
    counts[outcome] = (counts[outcome] ?? 0) + 1;
    console.log(outcome, file, reason ?? (outcome === 'blank' ? '' : `${(100 * worst).toFixed(2)}%`));
  }
  console.log(counts);
  await browser.close();
}
