// Which of a page's canvases make its picture, and putting that picture into the command's memory.
import { drain } from '../src/batch.js';
import { pixels } from '../src/image-source.js';
import { Canvas } from '../src/index.js';
import { native } from '../src/native.js';
import { type Background, backgroundOf, flatten, paintBackground } from './backgrounds.js';
import type { Canvases } from './canvases.js';
import { fail, FRAME_MEMORY } from './channel.js';
import { isPositioned, type Layout, type Rect } from './layout.js';
import type { Services } from './services.js';
import type { View } from './view.js';

interface Layer {
  readonly element: HTMLCanvasElement;
  readonly background: Background;
  readonly opacity: number;
}

interface Scene {
  /** The canvas that gives the picture its size, and where that lies in the page. */
  readonly main: HTMLCanvasElement;
  readonly area: Rect;
  /** Each bottom first: what is behind the canvases, and then they. */
  readonly backgrounds: Background[];
  readonly layers: Layer[];
}

function overlap(first: Rect, second: Rect): number {
  const across = Math.min(first.x + first.width, second.x + second.width) - Math.max(first.x, second.x);
  const down = Math.min(first.y + first.height, second.y + second.height) - Math.max(first.y, second.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** From the root down to the element itself. */
function lineage(element: Element): Element[] {
  return element.parentElement ? [...lineage(element.parentElement), element] : [element];
}

export class Stage {
  #scene: Scene | undefined;
  #sceneKey: [Layout, number] | undefined;
  #size = { width: 1, height: 1 }; // of the frame
  #composite: Canvas | undefined;
  #shown: { surface: Canvas; color: number } | undefined;

  constructor(
    private readonly services: Services,
    private readonly view: View,
    private readonly canvases: Canvases,
  ) {}

  /** Undefined while the page has no canvas to show. */
  get scene(): Scene | undefined {
    const key: [Layout, number] = [this.view.layout, this.canvases.contextCount];
    if (key[0] !== this.#sceneKey?.[0] || key[1] !== this.#sceneKey[1])
      [this.#scene, this.#sceneKey] = [this.#arrange(key[0]), key];
    return this.#scene;
  }

  setSize(width: number, height: number): void {
    this.#size = { width, height };
  }

  /** The place in the page of a pixel of the frame, and the element that gets its events. */
  locate(x: number, y: number): { target: HTMLElement; x: number; y: number } {
    const { scene } = this;
    if (!scene) return { target: this.services.window.document.documentElement, x, y };
    const [frame, { area }] = [this.#fit(scene), scene];
    const point = {
      x: area.x + ((x - frame.x) * area.width) / frame.width,
      y: area.y + ((y - frame.y) * area.height) / frame.height,
    };
    const hit = scene.layers.findLast(
      ({ element, background }) =>
        overlap(background.area, { ...point, width: 1, height: 1 }) > 0 &&
        this.view.layout.styles.of(element)['pointer-events'] !== 'none',
    );
    return { target: hit?.element ?? scene.main, ...point };
  }

  /** Returns the colour that belongs beneath the pixels, and then the rectangles that changed. */
  present(): number[] {
    const { scene } = this;
    const { width, height } = this.#size;
    const backgrounds = scene?.backgrounds ?? [];
    const [only] = scene?.layers.length === 1 ? scene.layers : [];
    const beneath = only ? [...backgrounds, only.background] : backgrounds;
    // The usual page needs no picture but its canvas's own.
    const isPlain =
      only?.opacity === 1 &&
      only.element.width === width &&
      only.element.height === height &&
      beneath.every(({ gradients }) => gradients.length === 0);
    const surface = isPlain ? this.canvases.surfaceOf(only.element) : this.#compose(scene);
    const color = isPlain ? flatten(beneath.flatMap(({ color }) => color ?? [])) : 0;
    const isWhole = surface !== this.#shown?.surface || color !== this.#shown.color;
    this.#shown = { surface, color };
    drain();
    return [color, ...native.shareFrame(surface[pixels](false).handle, FRAME_MEMORY, isWhole)];
  }

  /** Where the main canvas lies in the frame: as large as fits, if the two have come to differ. */
  #fit({ main }: Scene): Rect {
    const scale = Math.min(this.#size.width / main.width, this.#size.height / main.height);
    const [width, height] = [main.width * scale, main.height * scale];
    return { x: (this.#size.width - width) / 2, y: (this.#size.height - height) / 2, width, height };
  }

  #compose(scene: Scene | undefined): Canvas {
    const { width, height } = this.#size;
    if (this.#composite?.width !== width || this.#composite.height !== height) {
      this.#composite = new Canvas(width, height, { threads: this.services.settings.threads });
    }
    const context = this.#composite.getContext('2d');
    context.reset();
    if (!scene) return this.#composite;
    const [frame, { area }] = [this.#fit(scene), scene];
    const [across, down] = [frame.width / area.width, frame.height / area.height];
    context.transform(across, 0, 0, down, frame.x - area.x * across, frame.y - area.y * down);
    const whole = {
      x: area.x - frame.x / across,
      y: area.y - frame.y / down,
      width: width / across,
      height: height / down,
    };
    for (const background of scene.backgrounds) paintBackground(context, background, whole);
    for (const { element, background, opacity } of scene.layers) {
      const rect = background.area;
      context.globalAlpha = opacity;
      paintBackground(context, background, rect);
      context.drawImage(this.canvases.surfaceOf(element), rect.x, rect.y, rect.width, rect.height);
    }
    return this.#composite;
  }

  #select(selector: string): HTMLCanvasElement[] {
    try {
      return this.canvases.all.filter((canvas) => canvas.matches(selector) || canvas.closest(selector));
    } catch {
      return fail(`--canvas needs a CSS selector such as '#stage', not '${selector}'`);
    }
  }

  #arrange(layout: Layout): Scene | undefined {
    const { canvases } = this;
    const { settings, window } = this.services;
    const areaOf = (canvas: HTMLCanvasElement): Rect => {
      const area = layout.boxOf(canvas)?.content;
      return area && area.width * area.height > 0 ? area : { x: 0, y: 0, width: canvas.width, height: canvas.height };
    };
    const extent = (canvas: HTMLCanvasElement): number => areaOf(canvas).width * areaOf(canvas).height;
    const isVisible = (canvas: Element): boolean =>
      !!layout.boxOf(canvas) && layout.styles.of(canvas).visibility !== 'hidden';

    const named = settings.canvas === undefined ? canvases.all.filter(isVisible) : this.#select(settings.canvas);
    const usable = named.filter((canvas) => canvas.width * canvas.height > 0);
    const drawn = usable.filter((canvas) => canvases.hasContext(canvas));
    const [main] = (drawn.length > 0 ? drawn : usable).toSorted((first, second) => extent(second) - extent(first));
    if (!main) return undefined;
    const area = areaOf(main);

    // A small canvas from elsewhere in the document is more likely a meter than a part of the picture.
    const isStacked = (canvas: HTMLCanvasElement): boolean =>
      overlap(areaOf(canvas), area) > (canvas.parentElement === main.parentElement ? 0 : extent(main) / 2);
    const level = (canvas: Element): number => {
      const positioned = lineage(canvas)
        .map((each) => layout.styles.of(each))
        .filter(isPositioned);
      return (
        positioned.map((style) => parseInt(style['z-index']!)).findLast(Number.isFinite) ??
        (positioned.length > 0 ? 0 : -0.5)
      );
    };
    const stack = usable
      .filter((canvas) => canvas === main || isStacked(canvas))
      .sort((first, second) => level(first) - level(second));
    const layers = stack.map((element, index) => {
      const style = layout.styles.of(element);
      const own = backgroundOf(index === 0 && settings.backdrop === 'none' ? {} : style, areaOf(element));
      const background = canvases.isOpaque(element) ? { ...own, color: 'black', gradients: [] } : own;
      return { element, background, opacity: Math.min(Math.max(parseFloat(style.opacity || '1'), 0), 1) };
    });

    const viewport = { x: 0, y: 0, width: window.innerWidth, height: window.innerHeight };
    const backgrounds = lineage(main)
      .slice(0, settings.backdrop === 'none' ? 0 : -1)
      .map((each) =>
        backgroundOf(
          layout.styles.of(each),
          /^(html|body)$/.test(each.localName) ? viewport : (layout.boxOf(each)?.bounds ?? area),
        ),
      );
    const hasImage = (element: Element): boolean => /url\(/.test(layout.styles.of(element)['background-image'] ?? '');
    if (settings.backdrop !== 'none' && lineage(main).some(hasImage)) {
      this.services.reporter.warn("the page's CSS background image is left out: Kineo draws colours and gradients");
    }
    if (settings.backdrop === 'paper') backgrounds.unshift({ color: 'white', gradients: [], area });
    return { main, area, backgrounds, layers };
  }
}
