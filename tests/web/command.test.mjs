// `kineo web`: what it packs, what it keeps and how it fails.
import assert from 'node:assert/strict';
import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import test from 'node:test';
import { gzipSync } from 'node:zlib';

import { build, BUILD, folderOf, kineo, open, run } from './browser.mjs';

const sketchWith = (code) => `#include <kineo/kineo.h>\n${code}\nkn_sketch kn_main(void) { return (kn_sketch){0}; }\n`;
const withVariables = (variables) => ({ env: { ...process.env, ...variables } });

test('bounce is under 150 kB gzipped', async (t) => {
  const size = gzipSync(readFileSync(await build('bounce'))).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 150000, `it is ${size} bytes`);
});

test('only the files that a sketch names are packed', async () => {
  const named = ['a b.png', 'frame01.png', 'frame2.png', 'level.txt', 'sounds/tick.raw', 'st*r.txt'];
  const unnamed = ['.env', 'b.png', 'frames.png', '2024 taxes', 'notes.txt', 'private/key', 'sounds/.old', 'star.txt'];
  const strings = ['a b.png', 'frame%02d.png', 'sounds/%s', 'st*r.txt', '%s', '%d', '%s.txt', '%s/%s', '*', 'private'];
  const folder = folderOf({
    ...Object.fromEntries([...named, ...unnamed].map((name) => [`home/${name}`, name])),
    'above.txt': '',
    'home/main.c': sketchWith(`const char *names[] = {${strings.map((text) => `"${text}"`)}, __FILE__};`),
    'other.c':
      'const char *more[] = {"./level" ".txt", ".env", "../above.txt", "sounds/../../above.txt"}; // "notes.txt"',
  });
  const { stderr } = await kineo(['web', 'main.c', '../other.c', '-o', 'site'], { cwd: join(folder, 'home') });
  const page = readFileSync(join(folder, 'home/site/index.html'), 'utf8');
  const namesIn = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name).sort();
  assert.deepEqual(namesIn(page, /data-asset="(.*?)"/g), named);
  assert.deepEqual(namesIn(stderr, /^Packing (.*)/gm), named);
});

test("a sketch's own script stays whole within the page", async (t) => {
  const source = `#include <emscripten.h>
    #include <kineo/kineo.h>
    static void start(kn_app *app) { EM_ASM(console.log("<!--<script>-</ScRiPt>")); }
    kn_sketch kn_main(void) { return (kn_sketch){.start = start}; }`;
  const sketch = await open(t, await build(join(folderOf({ 'own.c': source }), 'own.c')));
  assert.deepEqual(await sketch.advance(), ['<!--<script>-</ScRiPt>']);
});

test('a failure leaves the old page, and nothing else', async () => {
  const cwd = folderOf({ 'bad.c': sketchWith('int x = ;'), 'bare.c': 'int x;', 'site/index.html': 'old', file: '' });
  const TMPDIR = folderOf();
  const fails = (args, stderr) =>
    assert.rejects(kineo(['web', ...args], { cwd, ...withVariables({ TMPDIR }) }), { code: 1, stderr });
  await fails(['bad.c', '-o', 'site'], /bad\.c:2:.*cannot compile 'bad.c'/s);
  await fails(['bare.c', '-o', 'site'], /undefined symbol: kn_main/);
  await fails(['bounce', '-o', 'file/site'], /cannot make the folder 'file\/site': Not a directory/);
  assert.deepEqual(readdirSync(join(cwd, 'site')), ['index.html']);
  assert.equal(readFileSync(join(cwd, 'site/index.html'), 'utf8'), 'old');
  assert.deepEqual(readdirSync(TMPDIR), []);
});

test('a moved installation works, and compiles the library again only when that has changed', async () => {
  const cwd = folderOf();
  await run('cmake', ['--install', BUILD, '--prefix', join(cwd, 'first')]);
  renameSync(join(cwd, 'first'), join(cwd, 'moved here'));
  const installed = (args, variables) =>
    run(join(cwd, 'moved here/bin/kineo'), args, { cwd, ...withVariables(variables) });
  const expected = readFileSync(await build('bounce'), 'utf8');
  assert.equal((await installed(['web', 'bounce', '-o', 'a/b'])).stderr, '');
  assert.ok(readFileSync(join(cwd, 'a/b/index.html'), 'utf8') === expected);

  // A stand-in that is the same compiler by its version, and fails at once when it is asked to compile.
  const EMCC = join(cwd, 'emcc');
  writeFileSync(EMCC, `#!/bin/sh\n[ "$1" = --version ] && exec ${process.env.EMCC ?? 'emcc'} "$1"\n`, { mode: 0o755 });
  const attempt = () => installed(['web', 'bounce', '-o', 'c'], { EMCC });
  await assert.rejects(attempt(), { stderr: /^kineo: cannot compile '.*bounce.c'/ });
  appendFileSync(join(cwd, 'moved here/include/kineo/app.h'), '\n');
  await assert.rejects(attempt(), { stderr: /cannot compile Kineo for the web/ });
  assert.ok(!existsSync(join(cwd, 'c')));
});
