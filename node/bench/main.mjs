// Races the package against @napi-rs/canvas. The two take turns in one process, and each figure is a median.
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';

import * as peer from '@napi-rs/canvas';
import Chart from 'chart.js/auto';
import * as kineo from 'kineo';

import { drawChart } from '../test/support/libraries.mjs';
import { difference } from '../test/support/pictures.mjs';
import { randomFrom } from '../test/support/random.mjs';
import { HEIGHT, mostlyStill, MOVING_SCENES, WIDTH } from './scenes.mjs';

const WARM_UP_ROUNDS = 10;
const LARGEST_MEAN_DIFFERENCE = 4; // levels of 255

const { values: options, positionals: wanted } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '30' },
    seed: { type: 'string', default: '1' },
    threads: { type: 'string', default: '1' },
  },
});

const createCanvas = (library, width, height) =>
  library === kineo
    ? kineo.createCanvas(width, height, { threads: Number(options.threads) })
    : peer.createCanvas(width, height);

// A contender is made from a package. Its `round` does the work once, and its `picture` gives what that made.

const READINGS = {
  'one pixel': (context) => context.getImageData(0, 0, 1, 1), // which has either package paint the whole frame
  'all pixels': (context) => context.getImageData(0, 0, WIDTH, HEIGHT),
};

const animation = (scene, read) => async (library) => {
  const draw = await scene(library, randomFrom(Number(options.seed)));
  const canvas = createCanvas(library, WIDTH, HEIGHT);
  const context = Object.assign(canvas.getContext('2d'), { lineWidth: 1.5, font: '14px "DejaVu Sans"' });
  const round = (frame) => {
    context.fillStyle = '#101820';
    context.fillRect(0, 0, WIDTH, HEIGHT);
    draw(context, frame);
    read(context);
  };
  return { round, picture: () => canvas };
};

const request = (width, height, draw) => (library) => {
  let file;
  const round = (number) => {
    file = draw(library.createCanvas(width, height), number);
  };
  const picture = async () => {
    const canvas = peer.createCanvas(width, height);
    canvas.getContext('2d').drawImage(await peer.loadImage(file), 0, 0);
    return canvas;
  };
  return { round, picture, size: () => file.length };
};

const chart = (type) => (canvas, number) => {
  const drawn = drawChart(Chart, canvas, 'mixed', number);
  const file = canvas.toBuffer(type);
  drawn.destroy();
  return file;
};

function badge(canvas, number) {
  const context = Object.assign(canvas.getContext('2d'), { fillStyle: '#43a047', font: '11px "DejaVu Sans"' });
  context.roundRect(0, 0, 120, 20, 4);
  context.fill();
  context.fillStyle = 'white';
  context.fillText(`build ${number} passing`, 8, 14);
  return canvas.toBuffer('image/png');
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Prints a row, and returns how many times faster Kineo was. */
async function race(name, contenderFrom) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) return [];
  const contenders = [await contenderFrom(kineo), await contenderFrom(peer)];
  const times = [[], []];
  for (let round = 0; round < WARM_UP_ROUNDS + Number(options.rounds); round++) {
    for (const [i, contender] of contenders.entries()) {
      const start = performance.now();
      contender.round(round);
      if (round >= WARM_UP_ROUNDS) times[i].push(performance.now() - start);
      await setImmediate(); // the peer frees native objects only between turns of the event loop
    }
  }
  const [ours, theirs] = await Promise.all(contenders.map((contender) => contender.picture()));
  const { mean } = difference(ours.data(), theirs.data(), ours.width, 1);
  if (mean > LARGEST_MEAN_DIFFERENCE) throw new Error(`${name}: the pictures differ by ${mean.toFixed(1)} levels`);
  const [ourTime, theirTime] = times.map(median);
  const cells = [ourTime.toFixed(2), theirTime.toFixed(2), `${(theirTime / ourTime).toFixed(1)}x`, mean.toFixed(2)];
  printRow(name, ...cells, contenders[0].size ? contenders.map((contender) => contender.size()).join(' / ') : '');
  return [theirTime / ourTime];
}

function printRow(name, ...cells) {
  console.log(name.padEnd(36) + cells.map((cell, i) => cell.padStart(i < 4 ? 11 : 18)).join(''));
}

printRow('', 'Kineo, ms', 'peer, ms', 'ratio', 'difference', 'bytes');
for (const [reading, read] of Object.entries(READINGS)) {
  const ratios = [];
  for (const [name, scene] of Object.entries(MOVING_SCENES)) {
    ratios.push(...(await race(`${name}, reading ${reading}`, animation(scene, read))));
  }
  const product = ratios.reduce((all, ratio) => all * ratio, 1);
  if (ratios.length > 1) printRow('  geometric mean', '', '', `${(product ** (1 / ratios.length)).toFixed(1)}x`);
  await race(`mostly still, reading ${reading}`, animation(mostlyStill, read));
}
await race('new 120x20 badge to PNG', request(120, 20, badge));
await race('new 800x400 chart to PNG', request(800, 400, chart('image/png')));
await race('new 1920x1080 chart to PNG', request(1920, 1080, chart('image/png')));
await race('new 800x400 chart to JPEG', request(800, 400, chart('image/jpeg')));
