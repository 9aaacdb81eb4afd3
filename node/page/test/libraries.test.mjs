import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { difference, framesInChromium, launch } from './chromium.mjs';
import { compare } from './compare.mjs';
import { MODULES } from './harness.mjs';

const browser = await launch();
after(() => browser.close());
const pageOf = (library) => join(import.meta.dirname, 'libraries', `${library}.html`);

for (const library of ['p5', 'chart', 'gsap']) {
  test(`a sketch on ${library} has Chromium's frames`, async () => {
    const { outcome, worst } = await compare(browser, pageOf(library), join(MODULES, '..'));
    assert.equal(outcome, 'match', `${worst} of it differs`);
  });
}

test('the comparison sees a difference of one frame', async () => {
  const [first, second] = await framesInChromium(browser, pageOf('gsap'), [10, 11]);
  assert.ok(difference(first, second.data) > 0.1);
});
