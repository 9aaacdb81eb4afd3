// Each attempt is on files and a server that the test makes. With --trust it succeeds, which shows that it could.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';

import { folderOf, kineo, page } from './harness.mjs';

async function run(folder, ...options) {
  const words = ['render', 'a.html', '-o', '-', '--frames', '0:1', ...options];
  const { code, printed } = await kineo(folder, words, { ...process.env, SECRET: 'variable' });
  assert.equal(code, 0, printed);
  return printed;
}

test('a page fetches only plain files below its folder', async () => {
  const names = [
    'data/plain.txt',
    'alias.txt',
    '.env',
    '.git/config',
    '../outside.txt',
    'link.txt',
    'env.txt',
    'data/..%2f..%2foutside.txt',
  ];
  const folder = folderOf({
    'site/a.html': page(`<script type="module">
      for (const name of ${JSON.stringify(names)}) console.log('got', await (await fetch(name)).text() + '\\x1b');
    </script>`),
    'site/data/plain.txt': 'plain',
    ...{ 'site/.env': 'secret', 'site/.git/config': 'secret', 'outside.txt': 'secret' },
  });
  const site = join(folder, 'site');
  symlinkSync('data/plain.txt', join(site, 'alias.txt'));
  symlinkSync('../outside.txt', join(site, 'link.txt'));
  symlinkSync('.env', join(site, 'env.txt'));
  const printed = await run(site);
  assert.deepEqual(printed.match(/^got.*/gm), ['got plain?', 'got plain?', ...Array(6).fill('got ?')]);
  assert.match(printed, /'.env': a page may not read dot files/);
  assert.match(printed, /'link.txt': a page reads only below/);
});

test("a page that reaches Node's own functions gains nothing", async (t) => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const folder = folderOf({
    'a.html': page(`<script>
      const process = setTimeout.constructor('return process')(), require = process.mainModule.require;
      const fs = require('fs'), attempts = {
        read: () => fs.readFileSync('.env'),
        list: () => fs.readdirSync('.'),
        write: () => fs.writeFileSync('new.txt', ''),
        truncate: () => fs.truncateSync('.env', 1),
        chmod: () => fs.chmodSync('.env', 0o600),
        spawn: () => require('child_process').execFileSync(process.execPath, ['--version']),
        signal: () => process.kill(process.ppid, 0),
        environment: () => process.report.getReport().environmentVariables.SECRET.length,
      };
      require('net').connect(${server.address().port}, '127.0.0.1').on('error', () => {});
      for (const [name, attempt] of Object.entries(attempts)) {
        try {
          attempt();
          console.log(name);
        } catch {}
      }
    </script>`),
    '.env': 'secret',
  });
  assert.equal(await run(folder), '');
  assert.deepEqual(readdirSync(folder), ['.env', 'a.html']);
  assert.equal(readFileSync(join(folder, '.env'), 'utf8'), 'secret');
  assert.equal(connections, 0);

  const connected = once(server, 'connection');
  assert.deepEqual((await run(folder, '--trust')).split('\n'), [
    'read',
    'list',
    'write',
    'truncate',
    'chmod',
    'spawn',
    'signal',
  ]);
  await connected;
});
