// Whole pictures against Chromium's: seeded random drawings, and what Chart.js and Konva draw.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import Chart from 'chart.js/auto';
import * as kineo from 'kineo';
import Konva from 'konva';

import { drawChart, drawStage } from '../support/libraries.mjs';
import { randomFrom } from '../support/random.mjs';
import { compare, openPage, skip } from './chromium.mjs';
import { drawRandomly, FEATURES } from './drawing.mjs';

const SEEDS = Number(process.env.KINEO_SEEDS ?? 12);

// In levels of 255; docs/node.md says what these allow for.
const TOLERANCE = { mean: 3, worst: 48 };

const isClose = ({ mean, worst }) => mean <= TOLERANCE.mean && worst <= TOLERANCE.worst;
const describe = ({ mean, worst }) => `mean ${mean.toFixed(2)}, worst block ${worst.toFixed(1)}`;
const installed = (file) => ({ path: fileURLToPath(new URL(`../../node_modules/${file}`, import.meta.url)) });

const helpers = {
  content: `${[randomFrom, drawRandomly, drawChart, drawStage].join('\n')}
    function createCanvas(width, height) {
      return Object.assign(document.createElement('canvas'), { width, height });
    }`,
};

test('random drawings look as they do in Chromium', { skip }, async (t) => {
  const page = await openPage(t, helpers);
  for (const features of [...FEATURES.map((feature) => [feature]), FEATURES]) {
    const name = features.length > 1 ? 'everything' : features[0];
    await t.test(name, async (subtest) => {
      const results = [];
      for (let seed = 1; seed <= SEEDS * (features.length > 1 ? 4 : 1); seed++) {
        const url = await page.evaluate(
          `drawRandomly(window, randomFrom(${seed}), ${JSON.stringify(features)}).toDataURL()`,
        );
        results.push({
          seed,
          ...(await compare(`${name}-${seed}`, drawRandomly(kineo, randomFrom(seed), features), url)),
        });
      }
      const most = (measure) => Math.max(...results.map((result) => result[measure]));
      subtest.diagnostic(`${name}: at most ${describe({ mean: most('mean'), worst: most('worst') })}`);
      const failures = results.filter((result) => !isClose(result));
      assert.ok(failures.length === 0, failures.map((each) => `seed ${each.seed}: ${describe(each)}`).join('\n'));
    });
  }
});

test('Chart.js and Konva draw as they do in Chromium', { skip }, async (t) => {
  const page = await openPage(t, helpers, installed('chart.js/dist/chart.umd.js'), installed('konva/konva.js'));
  const check = async (name, canvas, script) => {
    const result = await compare(name, canvas, await page.evaluate(`${script}.toDataURL()`));
    t.diagnostic(`${name}: ${describe(result)}`);
    assert.ok(isClose(result), `${name}: ${describe(result)}`);
  };
  for (const kind of ['mixed', 'doughnut', 'radar']) {
    const { canvas } = drawChart(Chart, kineo.createCanvas(640, 400), kind);
    await check(`chart-${kind}`, canvas, `drawChart(Chart, createCanvas(640, 400), '${kind}').canvas`);
  }
  Object.assign(globalThis, { DOMMatrix: kineo.DOMMatrix, Path2D: kineo.Path2D });
  Konva.setCanvasBackend({ name: 'kineo', createCanvas: kineo.createCanvas, createImage: () => new kineo.Image() });
  await check('konva', drawStage(Konva), `drawStage(Konva, document.createElement('div'))`);
});
