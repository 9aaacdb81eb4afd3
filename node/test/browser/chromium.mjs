import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

import { createCanvas, loadImage } from 'kineo';
import { chromium } from 'playwright-core';

import { difference } from '../support/pictures.mjs';

const BLOCK_SIZE = 8;

const executablePath =
  process.env.KINEO_CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

export const skip = !executablePath && 'install Chromium, or set KINEO_CHROMIUM to it, to compare pictures with it';

/** A blank page that has these scripts, in a browser that closes when the test ends. */
export async function openPage(t, ...scripts) {
  const args = ['--disable-gpu', '--disable-lcd-text', '--font-render-hinting=none', '--force-color-profile=srgb'];
  const browser = await chromium.launch({ executablePath, args });
  t.after(() => browser.close());
  const page = await browser.newPage();
  for (const script of scripts) await page.addScriptTag(script);
  return page;
}

/** How our canvas differs from a data URL of Chromium's. With KINEO_PICTURES set, saves both there, side by side. */
export async function compare(name, canvas, url) {
  const { width, height } = canvas;
  const theirs = createCanvas(width, height);
  theirs.getContext('2d').drawImage(await loadImage(url), 0, 0);
  const folder = process.env.KINEO_PICTURES;
  if (folder) {
    const both = createCanvas(2 * width, height);
    [canvas, theirs].forEach((each, i) => both.getContext('2d').drawImage(each, i * width, 0));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.png`), both.toBuffer());
  }
  return difference(canvas.data(), theirs.data(), width, BLOCK_SIZE);
}
