import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { fails, folderOf, kineo, MODULES, page, render, script } from './harness.mjs';

test('scripts run in the order that a browser has', async () => {
  const { lines } = await render({
    'my page #1.html': page(`
      <script defer src="defer.js"></script>
      <script type="importmap">{ "imports": { "counter": "./count.js" } }</script>
      <script type="module">import { next } from 'counter'; console.log('module', next())</script>
      <script type="module" src="/typed.ts"></script>
      <script src="a b.js?v=2"></script>
      <script nomodule>console.log('old')</script>
      <script>addEventListener('DOMContentLoaded', () => console.log('ready'))</script>
      <script>onload = () => import('./count.js').then(({ next }) => console.log('load', next()))</script><p>`),
    'defer.js': `console.log('defer', document.readyState)`,
    'a b.js': `console.log('blocking', document.querySelector('p'), document.currentScript.localName)`,
    'count.js': 'let count = 0; export const next = () => ++count;',
    'typed.ts': `import { next } from './count'; import { name } from 'lib'; const n: number = await next(); console.log(name, n);`,
    'node_modules/lib/package.json': '{ "exports": { ".": { "require": "./no.js", "import": "./yes.js" } } }',
    'node_modules/lib/yes.js': `export const name = 'typed';`,
  });
  assert.deepEqual(lines, ['blocking null script', 'defer interactive', 'module 1', 'typed 2', 'ready', 'load 3']);
});

test('a page reads the same in any encoding and with any line ending', async () => {
  const encode = (input, encoding) => execFileSync('iconv', ['-f', 'utf-8', '-t', encoding], { input });
  const [chinese, russian] = [
    '小球沿着曲线运动，我们可以看到它的速度',
    'Мячик летит по кривой, и мы видим его скорость',
  ];
  const cases = [
    [chinese, 'utf-8', '\ufeff'],
    [russian, 'utf-8', ''],
    [chinese, 'gbk', '<meta charset="gbk">'],
    [russian, 'windows-1251', '<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">'],
    [chinese, 'gbk', ''],
    [russian, 'windows-1251', ''],
  ];
  for (const [text, encoding, start] of cases) {
    const say = `console.log('${text}')\r\n`;
    const html = start + page(`<script>${say}</script>\r\n<script src="a.js"></script>`);
    const { lines } = await render({ 'a.html': encode(html, encoding), 'a.js': encode(say, encoding) });
    assert.deepEqual(lines, [text, text], `${encoding} ${start}`);
  }
});

test('images, fonts and data are there by the first frame', async () => {
  const font = execFileSync('fc-match', ['--format=%{file}', 'DejaVu Sans Mono'], { encoding: 'utf8' });
  const { lines, pixels } = await render({
    'a.html': page(`<link rel="stylesheet" href="css/a.css"><script>
      c.font = '20px Mine';
      console.log(c.measureText('iii').width === c.measureText('WWW').width);
      paint('#00ff80');
      const image = new Image();
      image.src = canvas.toDataURL();
      paint('red');
      image.onload = async () => {
        c.drawImage(await createImageBitmap(image), 0, 0);
        console.log(image.width, await (await fetch('a.json')).json());
        const request = new XMLHttpRequest();
        request.open('GET', 'a.json');
        request.onload = () => console.log(request.status, request.responseText);
        request.send();
      };
      localStorage.score = 3;
      new Audio('a.mp3').play();
      const sound = new AudioContext(), gain = sound.createOscillator().connect(sound.createGain());
      gain.gain.setValueAtTime(1, 0);
      console.log(localStorage.getItem('score'));
    </script>`),
    'css/a.css': '@font-face { font-family: "Mine"; src: url(none.eot), url("mono.ttf") }',
    'css/mono.ttf': readFileSync(font),
    'a.json': '[4]',
  });
  assert.deepEqual(lines, ['true', '3', '1 [ 4 ]', '200 [4]']);
  assert.deepEqual(pixels, ['00ff80ff']);
});

test('a worker answers, and draws on a canvas that it is given', async () => {
  const { lines, pixels } = await render({
    ...script(`const worker = new Worker('worker.js'), offscreen = canvas.transferControlToOffscreen();
      worker.onmessage = ({ data }) => console.log(data);
      worker.postMessage({ offscreen }, [offscreen]);`),
    'worker.js': `onmessage = ({ data }) => { data.offscreen.getContext('2d').fillRect(0, 0, 1, 1); postMessage(typeof document); }`,
  });
  assert.deepEqual([lines, pixels], [['undefined'], ['000000ff']]);
});

test('a p5 sketch runs bare, through --map, and from node_modules', async () => {
  const p5 = `${MODULES}/p5/lib/p5.min.js`;
  const cdn = 'https://cdn.example/ajax/libs/p5.js/1.9.0/p5.js';
  const sketch = {
    'sketch.js': `function setup() { createCanvas(1, 1); } function draw() { background(frameCount, 2, 3); }`,
  };
  const html = { 'index.html': `<script src="${cdn}"></script><script src="sketch.js"></script>`, ...sketch };
  const installed = { 'node_modules/p5/package.json': '{}', 'node_modules/p5/lib/p5.min.js': readFileSync(p5) };
  const ways = [[sketch, '--script', p5], [html, '--map', `${cdn}=${p5}`], [{ ...html, ...installed }]];
  const results = await Promise.all(ways.map((way) => render(...way, '--frames', '8:10')));
  // p5 waits for one frame's time before its first draw, so its count is the frame's number.
  for (const { pixels } of results) assert.deepEqual(pixels, ['080203ff', '090203ff']);
});

test('an error is told with its file and line', async () => {
  await fails(/^kineo: index.html:3: ReferenceError: nope is not defined$/, script('\nnope()'));
  await fails(
    /^kineo: frame 6: a.js:2: TypeError/,
    { 'a.js': `canvas.getContext('2d'); setTimeout(async () =>\nnull.x, 100)` },
    '--frames',
    '0:9',
  );
  const library = { 'a.js': '\n\ncall()', 'lib.min.js': 'call = () => null.x' };
  await fails(/^kineo: a.js:3: TypeError/, library, '--script', 'lib.min.js');
  await fails(/^kineo: a.js:2: SyntaxError/, { 'a.js': '\nlet 1' });
  await fails(/^kineo: a.mjs:2: SyntaxError/, { 'a.mjs': '\nlet 1' });
  await fails(/^kineo: a.ts:4: Error: no$/, { 'a.ts': `interface A {\n  b: number;\n}\nthrow new Error('no');` });
});

test('a missing script fails only a page that then draws nothing', async () => {
  const gone = '<script src="gone.js"></script>';
  const { printed, pixels } = await render({ 'a.html': page(`${gone}<script>paint('red')</script>`) });
  assert.match(printed, /cannot read 'gone.js'/);
  assert.deepEqual(pixels, ['ff0000ff']);
  await fails(/'gone.js'.*\n.*draws nothing/, { 'a.html': `<canvas></canvas>${gone}` });
});

test('what Kineo cannot show is named, with what to do', async () => {
  await fails(/WebGL.*browser/, { 'a.js': `canvas.getContext('webgl').clear(0)` });
  await fails(/no canvas/, { 'a.html': '<p>Hello' });
  await fails(/cdn.example\/a.js is remote and has no local copy.*--map/, {
    'a.html': page('<script src="//cdn.example/a.js"></script>'),
  });
  await fails(/'#b' matches no canvas; the page has #canvas \(1x1\)/, script(''), '--canvas', '#b');
  await fails(/endless loop.*--time-limit/, script('for (;;);'), '--time-limit', '1');
  const { printed } = await kineo(folderOf(script('')), ['render', 'index.html', '-o', '-'], { PATH: '/nowhere' });
  assert.match(printed, /pages need Node.js/);
});
