// The generated canvas tests of web-platform-tests, unmodified, from the checkout that KINEO_WPT names.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';

import { EXCLUSIONS } from './exclusions.mjs';
import { runPage } from './page.mjs';

const FOLDER = 'html/canvas/element';
const AT_ONCE = 100; // some wait half a second for a font

const root = process.env.KINEO_WPT;
const skip = !root && 'set KINEO_WPT to a checkout of web-platform-tests to run its canvas tests';

function generatedPages() {
  const isGenerated = (page) => readFileSync(join(root, page), 'utf8').includes('This test has been generated');
  const files = readdirSync(join(root, FOLDER), { recursive: true }).map((file) => join(FOLDER, file));
  return files.filter((page) => page.endsWith('.html') && isGenerated(page)).sort();
}

test('the web platform tests pass', { skip }, async (t) => {
  const pages = generatedPages();
  assert.notEqual(pages.length, 0, `there are no generated tests in ${join(root, FOLDER)}`);
  const failures = [];
  const excluded = new Map();
  const included = pages.filter((page) => {
    const [reason] = EXCLUSIONS.find(([, names]) => names.test(basename(page, '.html'))) ?? [];
    if (reason) excluded.set(reason, (excluded.get(reason) ?? 0) + 1);
    return !reason;
  });
  for (let start = 0; start < included.length; start += AT_ONCE) {
    const some = included.slice(start, start + AT_ONCE);
    const messages = await Promise.all(some.map((page) => runPage(root, page)));
    failures.push(...some.flatMap((page, i) => (messages[i] === null ? [] : `${basename(page)}: ${messages[i]}`)));
  }
  t.diagnostic(`${included.length - failures.length} of ${pages.length} pass, and ${failures.length} fail`);
  for (const [reason, count] of excluded) t.diagnostic(`${count} left out: ${reason}`);
  assert.ok(failures.length === 0, failures.join('\n'));
});
