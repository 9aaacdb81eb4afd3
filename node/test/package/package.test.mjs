// The tarball, as a user gets it: installed in an empty folder, with no network.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../..', import.meta.url));

const DRAWING = `const context = createCanvas(8, 8).getContext('2d');
  context.fillStyle = 'teal';
  context.fillRect(0, 0, 8, 8);
  loadImage(context.canvas.toBuffer('image/png')).then((image) => {
    context.reset();
    context.drawImage(image, 0, 0);
    console.log(context.getImageData(7, 7, 1, 1).data.join());
  });`;

test('the tarball installs and draws elsewhere', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'kineo package '));
  t.after(() => rmSync(folder, { recursive: true }));
  const env = { ...process.env, KINEO_ADDON: undefined };
  const run = (cwd, program, ...given) => execFileSync(program, given, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  const write = (name, text) => writeFileSync(join(folder, name), text) ?? name;

  const [{ filename }] = JSON.parse(run(source, 'npm', 'pack', '--json', '--pack-destination', folder));
  write('package.json', '{}');
  run(folder, 'npm', 'install', '--offline', '--ignore-scripts', '--no-audit', `./${filename}`);
  const imports = `import { createCanvas, loadImage } from 'kineo';`;

  await t.test('through import and require', () => {
    const requires = `const { createCanvas, loadImage } = require('kineo');`;
    assert.equal(run(folder, 'node', write('draw.mjs', imports + DRAWING)), '0,128,128,255\n');
    assert.equal(run(folder, 'node', write('draw.cjs', requires + DRAWING)), '0,128,128,255\n');
  });

  await t.test('with types that a strict program compiles against', () => {
    const refused = `\n// @ts-expect-error\ncontext.lineCap = 'pointed';`;
    const flags = ['--strict', '--noEmit', '--module', 'node16', '--lib', 'es2023', '--types', 'node'];
    flags.push('--typeRoots', join(source, 'node_modules/@types'));
    run(folder, join(source, 'node_modules/.bin/tsc'), ...flags, write('draw.mts', imports + DRAWING + refused));
  });

  await t.test('with neither SDL nor an installed Kineo', { skip: process.platform !== 'linux' }, () => {
    const libraries = run(folder, 'ldd', `node_modules/kineo/native/linux-${process.arch}/kineo.node`);
    assert.match(libraries, /libfreetype/);
    assert.doesNotMatch(libraries, /SDL|libkineo/);
  });
});
