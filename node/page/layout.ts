// Where elements lie: enough of CSS's flow, flex and positioning to size a canvas and its containers. Text is only
// estimated, as nothing but canvases is drawn.
import type { PageWindow } from './internals.js';
import { FONT_SIZE, toPixels } from './lengths.js';
import { Cascade, SIDES, splitValue, type Style } from './styles.js';

const LINE_HEIGHT = 18;
const LETTER_WIDTH = FONT_SIZE / 2;

/** Across, then down. */
type Pair<Value = number> = [Value, Value];
type Axis = 0 | 1;
type Room = Pair<number | undefined>;

const AXES = [0, 1] as const;
const SIZE = ['width', 'height'] as const;
const START = ['left', 'top'] as const;
const END = ['right', 'bottom'] as const;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Edges = Record<(typeof SIDES)[number], number>;

export class Box {
  /** Of the content. */
  size: Pair = [0, 0];
  /** From the corner of the anchor's content to that of this box's border. */
  offset: Pair = [0, 0];
  anchor: Box | undefined;

  constructor(
    readonly style: Style,
    readonly margin: Edges,
    readonly border: Edges,
    readonly padding: Edges,
  ) {}

  /** Padding and border, on both sides. */
  frame(axis: Axis): number {
    return this.lead(axis) + this.padding[END[axis]] + this.border[END[axis]];
  }

  lead(axis: Axis): number {
    return this.padding[START[axis]] + this.border[START[axis]];
  }

  /** With its margins. */
  outer(axis: Axis): number {
    return this.size[axis] + this.frame(axis) + this.margin[START[axis]] + this.margin[END[axis]];
  }

  /** Of the padding box. */
  client(axis: Axis): number {
    return this.size[axis] + this.padding[START[axis]] + this.padding[END[axis]];
  }

  get content(): Rect {
    const { x, y } = this.anchor?.content ?? { x: 0, y: 0 };
    const [width, height] = this.size;
    return { x: x + this.offset[0] + this.lead(0), y: y + this.offset[1] + this.lead(1), width, height };
  }

  get bounds(): Rect {
    const { x, y, width, height } = this.content;
    return { x: x - this.lead(0), y: y - this.lead(1), width: width + this.frame(0), height: height + this.frame(1) };
  }
}

export function isPositioned(style: Style): boolean {
  return (style.position ?? 'static') !== 'static';
}

function isOutOfFlow(style: Style): boolean {
  return style.position === 'absolute' || style.position === 'fixed';
}

/** The share of the spare room that an alignment puts first. */
function shareOf(alignment = ''): number {
  return /center|around|evenly/.test(alignment) ? 0.5 : /end|right/.test(alignment) ? 1 : 0;
}

function naturalSize(element: Element): Pair | undefined {
  const { width, height } = element as HTMLCanvasElement;
  return element.localName === 'canvas' || element.localName === 'img' ? [width, height] : undefined;
}

/** A document's layout at one moment. */
export class Layout {
  readonly styles: Cascade;
  readonly #boxes = new Map<Element, Box>();
  readonly #outOfFlow = new Map<Element, { parent: Box; place: Pair }>();

  constructor(private readonly window: PageWindow) {
    this.styles = new Cascade(window);
    const root = window.document.documentElement;
    const viewport: Pair = [window.innerWidth, window.innerHeight];
    if (root) this.#measure(root, viewport, [viewport[0], undefined]);
    for (const [element, { parent, place }] of this.#outOfFlow) this.#position(element, parent, place);
  }

  /** Undefined for an element that is not displayed. */
  boxOf(element: Element): Box | undefined {
    return this.#boxes.get(element);
  }

  /** The nearest positioned ancestor. */
  containerOf(element: Element): Element | null {
    const parent = element.parentElement;
    return !parent || isPositioned(this.styles.of(parent)) ? parent : this.containerOf(parent);
  }

  #pixels(value: string | undefined, whole: number | undefined): number | undefined {
    return toPixels(value, whole, this.window);
  }

  /** Sizes an element within `room`. Where its size is `auto`, its margins stretch to `fill`, if that is given. */
  #measure(element: Element, room: Room, fill: Room, isForced = false): Box {
    const style = this.styles.of(element);
    const edges = (pattern: string): Edges =>
      Object.fromEntries(
        SIDES.map((side) => [side, this.#pixels(style[pattern.replace('*', side)], room[0]) ?? 0]),
      ) as Edges;
    const box = new Box(style, edges('margin-*'), edges('border-*-width'), edges('padding-*'));
    this.#boxes.set(element, box);

    const specified = (prefix: string, axis: Axis): number | undefined => {
      const size = this.#pixels(style[prefix + SIZE[axis]], room[axis]);
      return size !== undefined && style['box-sizing'] === 'border-box' ? size - box.frame(axis) : size;
    };
    const limit = (size: number | undefined, axis: Axis): number | undefined =>
      size === undefined
        ? size
        : Math.max(Math.min(size, specified('max-', axis) ?? size), specified('min-', axis) ?? 0, 0);
    const size = AXES.map((axis) => {
      const filled = fill[axis] === undefined ? undefined : fill[axis] - box.outer(axis);
      return limit(isForced ? (filled ?? specified('', axis)) : (specified('', axis) ?? filled), axis);
    }) as Room;

    const natural = naturalSize(element);
    const [across, down = 1] = style['aspect-ratio']?.split('/').map(parseFloat) ?? [];
    const ratio = across / down || (natural ? natural[0] / natural[1] : 0);
    if (ratio > 0 && ratio < Infinity) {
      size[0] ??= limit(size[1] === undefined ? natural?.[0] : size[1] * ratio, 0);
      size[1] ??= size[0] && limit(size[0] / ratio, 1);
    }
    const isFlex = /flex|grid/.test(style.display!);
    const inner: Room = [size[0] ?? room[0], size[1]];
    const content =
      natural ?? (isFlex ? this.#flex(element, box, size, inner, limit(0, 1)!) : this.#flow(element, box, size, inner));
    box.size = AXES.map((axis) => size[axis] ?? limit(content[axis], axis)) as Pair;
    return box;
  }

  /** Whether a child takes room in its parent. One that is out of the flow is noted for later. */
  #admit(child: Element, parent: Box, place: Pair): boolean {
    const style = this.styles.of(child);
    if (style.display !== 'none' && isOutOfFlow(style)) this.#outOfFlow.set(child, { parent, place });
    return style.display !== 'none' && !isOutOfFlow(style);
  }

  /** Puts the corner of a box's margin at a place. */
  #put(box: Box, anchor: Box | undefined, place: Pair): void {
    const { style } = box;
    const [, kind, moves = ''] = /translate(X|Y|3d)?\((.*?\)?)\)(?!\s*[,)])/.exec(style.transform ?? '') ?? [];
    const translation = kind === 'Y' ? ['0', moves] : splitValue(moves, ',');
    box.anchor = anchor;
    box.offset = AXES.map((axis) => {
      const shift = (side: string): number | undefined =>
        style.position === 'relative' ? this.#pixels(style[side], anchor?.size[axis]) : undefined;
      const translated = this.#pixels(translation[axis], box.size[axis] + box.frame(axis)) ?? 0;
      return place[axis] + box.margin[START[axis]] + (shift(START[axis]) ?? -(shift(END[axis]) ?? 0)) + translated;
    }) as Pair;
  }

  /** The share of the spare room that a box's `auto` margins put before it, if it has any. */
  #autoShare({ style }: Box, axis: Axis): number | undefined {
    if (style[`margin-${START[axis]}`] !== 'auto') return undefined;
    return style[`margin-${END[axis]}`] === 'auto' ? 0.5 : 1;
  }

  /** Stacks blocks, and sets the rest in lines. Returns the size of it all. */
  #flow(element: Element, parent: Box, size: Room, room: Room): Pair {
    let [x, y, lineHeight, widest] = [0, 0, 0, 0];
    const endLine = (): void => void ([x, y, lineHeight] = [0, y + lineHeight, 0]);
    const addToLine = (width: number, height: number): Pair => {
      if (x > 0 && x + width > room[0]!) endLine();
      const place: Pair = [x, y];
      [x, lineHeight, widest] = [x + width, Math.max(lineHeight, height), Math.max(widest, x + width)];
      return place;
    };
    for (let node = element.firstChild; node; node = node.nextSibling) {
      const letters = node.nodeType === node.TEXT_NODE ? node.nodeValue!.trim().length : 0;
      if (letters > 0) addToLine(Math.min(letters * LETTER_WIDTH, room[0] ?? Infinity), LINE_HEIGHT);
      const child = node as Element;
      if (node.nodeType !== node.ELEMENT_NODE || !this.#admit(child, parent, [0, y])) continue;
      const { display, float = 'none' } = this.styles.of(child);
      const isBlock = (!display!.startsWith('inline') && float === 'none') || child.localName === 'br';
      const box = this.#measure(child, room, [isBlock && !naturalSize(child) ? size[0] : undefined, undefined]);
      if (isBlock) endLine();
      const place = addToLine(box.outer(0), box.outer(1));
      if (isBlock) place[0] += Math.max((size[0] ?? 0) - box.outer(0), 0) * (this.#autoShare(box, 0) ?? 0);
      this.#put(box, parent, place);
      if (isBlock) endLine();
    }
    return [widest, y + lineHeight];
  }

  /** One row or column. A grid counts as a column. */
  #flex(element: Element, parent: Box, size: Room, room: Room, leastHeight: number): Pair {
    const { style } = parent;
    const isGrid = style.display!.includes('grid');
    const main: Axis = isGrid || (style['flex-direction'] ?? style['flex-flow'])?.includes('column') ? 1 : 0;
    const cross = (1 - main) as Axis;
    const pair = <Value>(along: Value, across: Value): Pair<Value> => (main === 0 ? [along, across] : [across, along]);
    const alignments = [style['justify-content'] ?? style['justify-items'], style['align-items']];
    const [justify, align] = isGrid ? alignments.reverse() : alignments;
    const gap = this.#pixels(style.gap, size[main]) ?? 0;

    const children = Array.from(element.children).filter((child) => this.#admit(child, parent, [0, 0]));
    const stretch = (child: Element): number | undefined =>
      /^(stretch|normal|)$/.test(align ?? '') && !naturalSize(child) ? size[cross] : undefined;
    let boxes = children.map((child) => this.#measure(child, room, pair(undefined, stretch(child))));
    const length = (): number => boxes.reduce((sum, box, i) => sum + box.outer(main) + (i && gap), 0);
    const least = pair(0, 0).with(1, leastHeight);
    const spare = (): number => (size[main] ?? Math.max(length(), least[main])) - length();

    const growths = boxes.map((box) => Number(box.style['flex-grow']) || 0);
    const portion = spare() / growths.reduce((sum, growth) => sum + growth, 0);
    boxes = boxes.map((box, i) =>
      growths[i]
        ? this.#measure(children[i], room, pair(box.outer(main) + portion * growths[i], box.outer(cross)), true)
        : box,
    );

    const breadth = size[cross] ?? Math.max(least[cross], ...boxes.map((box) => box.outer(cross)));
    let at = spare() * (boxes.length === 1 ? (this.#autoShare(boxes[0], main) ?? shareOf(justify)) : shareOf(justify));
    for (const box of boxes) {
      this.#put(box, parent, pair(at, (breadth - box.outer(cross)) * (this.#autoShare(box, cross) ?? shareOf(align))));
      at += box.outer(main) + gap;
    }
    return pair(length(), breadth);
  }

  /** Places an absolute or fixed element. `place` is where it would have been in its parent. */
  #position(element: Element, parent: Box, place: Pair): void {
    const style = this.styles.of(element);
    const container = style.position === 'fixed' ? null : this.containerOf(element);
    const anchor = container ? this.#boxes.get(container) : undefined;
    const room = AXES.map(
      (axis) => anchor?.client(axis) ?? [this.window.innerWidth, this.window.innerHeight][axis],
    ) as Pair;
    const starts = AXES.map((axis) => this.#pixels(style[START[axis]], room[axis]));
    const ends = AXES.map((axis) => this.#pixels(style[END[axis]], room[axis]));
    const between = AXES.map((axis) => room[axis] - (starts[axis] ?? NaN) - (ends[axis] ?? NaN));
    const fill = between.map((length) => (Number.isNaN(length) || naturalSize(element) ? undefined : length)) as Room;
    const box = this.#measure(element, room, fill);

    const [own, origin] = [parent.content, anchor?.content ?? { x: 0, y: 0 }];
    const resting = [own.x - origin.x + place[0], own.y - origin.y + place[1]];
    const corner = AXES.map((axis) => {
      const [start, end, edge] = [starts[axis], ends[axis], -(anchor?.padding[START[axis]] ?? 0)];
      if (start !== undefined)
        return edge + start + ((between[axis] - box.outer(axis)) * (this.#autoShare(box, axis) ?? 0) || 0);
      return end === undefined ? resting[axis] : edge + room[axis] - end - box.outer(axis);
    });
    this.#put(box, anchor, corner as Pair);
  }
}
