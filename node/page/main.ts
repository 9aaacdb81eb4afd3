// The process that runs a page for the kineo command: it loads the page, then makes each frame that is asked for.
import { resolve } from 'node:path';

import { registerFont } from '../src/index.js';
import { fail, Message, readFile, receive, send } from './channel.js';
import type { InputEvent } from './input.js';
import { Page } from './page.js';
import { reasonOf, Reporter, WEBGL } from './report.js';
import { readSettings, type Settings } from './settings.js';

const CANVAS_WAIT = 10_000; // milliseconds of the page's time, in which it must come up with a canvas
const STRIDE = 100; // likewise; how far it runs between signs of progress

/** From src/host/page/page.c. */
interface Request {
  /** Seconds. */
  time: number;
  isSeen: boolean;
  /** The frame, in pixels. */
  width: number;
  height: number;
  density: number;
  events: InputEvent[];
}

/** Takes a long way in strides, so that the time limit is not spent on all of it at once. */
async function approach(page: Page, time: number, isDone = (): boolean => false): Promise<void> {
  const { clock } = page.services;
  while (clock.now + STRIDE < time && !isDone()) {
    await clock.advance(clock.now + STRIDE, false);
    send(Message.Progress);
  }
}

function explainAbsence({ canvases, services: { settings } }: Page): string {
  if (canvases.all.length === 0) return 'the page has no canvas, and Kineo shows only canvases; record it in a browser';
  const names = canvases.all
    .map(({ id, width, height }) => `${id ? `#${id}` : 'canvas'} (${width}x${height})`)
    .join(', ');
  if (settings.canvas !== undefined) return `--canvas '${settings.canvas}' matches no canvas; the page has ${names}`;
  return `the page's canvases are hidden or empty; name one with --canvas: ${names}`;
}

/** The output needs its size now. A page that starts drawing later is run ahead to learn it, and then loaded anew. */
async function open(
  settings: Settings,
  reporter: Reporter,
): Promise<{ page: Page; width: number; height: number; fills: boolean }> {
  let page = await Page.load(settings, reporter);
  const { stage, canvases } = page;
  const isDrawing = (): boolean => !!stage.scene && canvases.hasContext(stage.scene.main);
  const isLate = !isDrawing();
  await approach(page, CANVAS_WAIT, isDrawing);
  if (canvases.wantsWebgl()) fail(WEBGL);
  if (reporter.lacksScript && !isDrawing()) fail('the page draws nothing, and a script of it is missing');
  const { main, area } = stage.scene ?? fail(explainAbsence(page));
  const { width, height } = main;
  if (isLate) page = await Page.load(settings, reporter);
  return { page, width, height, fills: area.width === settings.width && area.height === settings.height };
}

async function serve(settings: Settings, reporter: Reporter): Promise<never> {
  const { page, fills, ...size } = await open(settings, reporter);
  send(Message.Ready, [size.width, size.height], page.title);
  // Real frames come about a tick apart. Half a tick out of step, their jitter does not make that none and then two.
  const lead = settings.isJittery ? 500 / settings.tick : 0;
  for (;;) {
    const { time, isSeen, width, height, density, events } = JSON.parse(receive().bytes.toString()) as Request;
    page.stage.setSize(width, height);
    if (fills && (width !== size.width || height !== size.height)) {
      Object.assign(size, { width, height });
      await page.services.clock.run(() =>
        page.view.resize(Math.round(width / density), Math.round(height / density), density),
      );
    }
    await approach(page, 1000 * (time - (events[0]?.age ?? 0)));
    await page.advance(1000 * time + lead, events);
    send(Message.Frame, isSeen ? page.stage.present() : [0]);
  }
}

function main(): void {
  const settings = readSettings();
  // Fontconfig finds the user's fonts through the first. The second keeps dates the same everywhere.
  Object.assign(process.env, { HOME: settings.home ?? '', TZ: 'UTC' });
  process.env = {};
  for (const font of settings.fonts) {
    try {
      registerFont(readFile(resolve(font)));
    } catch (error) {
      fail(`'${font}': ${reasonOf(error)}`);
    }
  }
  const reporter = new Reporter(settings.isLive);
  process.on('unhandledRejection', (reason) => reporter.error(reason));
  process.on('uncaughtException', (error) => reporter.error(error));
  serve(settings, reporter).catch((error) => fail(reasonOf(error)));
}

main();
