// A loaded page: a window with all that a canvas animation needs, and its frames.
import { isAscii } from 'node:buffer';
import { basename } from 'node:path';
import vm from 'node:vm';

import { JSDOM, ResourceLoader, VirtualConsole } from 'jsdom';

import { installAudio } from './audio.js';
import { Canvases } from './canvases.js';
import { readFile } from './channel.js';
import { Clock } from './clock.js';
import { installExtras } from './extras.js';
import { decodeText, encodingOf, Files, urlOf } from './files.js';
import { Fonts } from './fonts.js';
import { installImages } from './images.js';
import { Input, type InputEvent } from './input.js';
import type { PageWindow } from './internals.js';
import { Loader } from './loader.js';
import { installRandom } from './random.js';
import { reasonOf, type Reporter } from './report.js';
import { installRequests } from './requests.js';
import type { Services } from './services.js';
import type { Settings } from './settings.js';
import { Stage } from './stage.js';
import { View } from './view.js';
import { installWorkers } from './workers.js';

const USER_AGENT = 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Kineo';

function isModule(path: string): boolean {
  if (/\.(mjs|m?ts)$/i.test(path)) return true;
  try {
    new vm.Script(decodeText(readFile(path)));
    return false;
  } catch (error) {
    return /\bmodules?\b|token 'export'/.test(reasonOf(error));
  }
}

/** The HTML to load, and its encoding. A script gets a blank page. */
function documentOf({ page, width, height }: Settings): { bytes: Buffer; encoding: string } {
  if (/\.html?$/i.test(page)) {
    const bytes = readFile(page);
    const declared = /<meta[^>]+charset\s*=\s*["']?([\w-]+)/i.exec(bytes.toString('latin1'))?.[1];
    // A page that is all ASCII may still declare the encoding of its scripts.
    return {
      bytes,
      encoding: declared && isAscii(bytes) && !/^utf/i.test(declared) ? declared : encodingOf(bytes, declared),
    };
  }
  const html = `<!doctype html><style>html, body { margin: 0; height: 100% } canvas { position: absolute; inset: 0 }</style>
    <body><canvas id="canvas" width="${width}" height="${height}"></canvas>
    <script ${isModule(page) ? 'type="module"' : ''} src="${urlOf(page).replaceAll('&', '&amp;')}"></script>`;
  return { bytes: Buffer.from(html), encoding: 'utf-8' };
}

export class Page {
  services!: Services;
  stage!: Stage;
  view!: View;
  canvases!: Canvases;
  #input!: Input;
  #loader!: Loader;

  private constructor(settings: Settings, reporter: Reporter) {
    const virtualConsole = new VirtualConsole();
    virtualConsole.on('jsdomError', (error: Error & { type?: string }) => {
      if (error.type === 'unhandled-exception') reporter.error(error.cause);
      else if (error.type === 'not-implemented') reporter.warn(error.message);
    });
    const { bytes, encoding } = documentOf(settings);
    new JSDOM(bytes, {
      url: urlOf(settings.page),
      contentType: `text/html; charset=${encoding}`,
      resources: new ResourceLoader({ userAgent: USER_AGENT }),
      runScripts: 'dangerously',
      pretendToBeVisual: true,
      includeNodeLocations: true,
      virtualConsole,
      beforeParse: (window) => this.#equip(window as PageWindow, settings, reporter),
    });
  }

  /** Loads a page, and runs it through its first animation frame. */
  static async load(settings: Settings, reporter: Reporter): Promise<Page> {
    const page = new Page(settings, reporter);
    await page.#loader.finish();
    await page.services.clock.advance(0, true);
    return page;
  }

  get title(): string {
    return this.services.window.document.title || basename(this.services.settings.page);
  }

  /** Runs the page up to and including a time, in milliseconds, with each event at its own time on the way. */
  async advance(time: number, events: InputEvent[] = []): Promise<void> {
    const { clock } = this.services;
    for (const event of events) {
      await clock.advance(time - 1000 * Math.max(event.age, 0), false);
      await clock.run(() => this.#input.dispatch(event));
    }
    await clock.advance(time, true);
  }

  #equip(window: PageWindow, settings: Settings, reporter: Reporter): void {
    const clock = new Clock(window, settings.tick);
    const services = (this.services = { settings, window, clock, files: new Files(settings), reporter });
    installRandom(window, settings.seed);
    for (const install of [installExtras, installImages, installRequests, installAudio, installWorkers])
      install(services);
    const fonts = new Fonts(services);
    this.view = new View(services);
    this.canvases = new Canvases(services);
    this.stage = new Stage(services, this.view, this.canvases);
    this.#input = new Input(services, this.view, this.stage);
    this.#loader = new Loader(services, fonts);
    reporter.wantsWebgl = () => this.canvases.wantsWebgl();
    clock.afterTick = () => {
      this.view.notifyObservers();
      fonts.adoptElements();
    };
  }
}
