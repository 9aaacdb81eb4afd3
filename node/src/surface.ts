// What a Canvas and its context share.
import { call0, code, drain, Resource } from './batch.js';
import { type Handle, native } from './native.js';
import { Side } from './side.js';

const MOST_PIXELS = 1 << 28; // KN_MAX_IMAGE_PIXELS, so that any canvas can be drawn on another
const LONGEST_SIDE = 32767; // KN_MAX_CANVAS_SIZE

// A smaller canvas is usually made for one picture, and takes less time to paint than threads take to start and stop.
const LEAST_PIXELS_FOR_THREADS = 1 << 20;

const reset = code('reset');

/** Throws unless that many pixels can be had. */
export function checkArea(what: string, width: number, height: number): void {
  if (width * height > MOST_PIXELS) {
    throw new RangeError(`${what} of ${width}x${height} pixels: there can be at most ${MOST_PIXELS} in all`);
  }
}

/** A canvas with no pixels still has a state, so C gets one pixel, which is never read. */
function describe(width: number, height: number, threads: number | undefined): [number, number, number] {
  if (width > LONGEST_SIDE || height > LONGEST_SIDE) {
    throw new RangeError(`a canvas of ${width}x${height} pixels: a side can be at most ${LONGEST_SIDE}`);
  }
  checkArea('a canvas', width, height);
  drain(); // which also lets go of canvases that only the batch kept alive
  const count = threads ?? (width * height < LEAST_PIXELS_FOR_THREADS ? 1 : 0);
  return width * height === 0 ? [1, 1, count] : [width, height, count];
}

/** @internal */
export class Surface {
  readonly resource: Resource;
  readonly fill: Side;
  readonly stroke: Side;

  constructor(
    public width: number,
    public height: number,
    private readonly threads: number | undefined,
  ) {
    this.resource = new Resource(native.createCanvas(...describe(width, height, threads)));
    this.fill = new Side(this.resource, 'fillStyle');
    this.stroke = new Side(this.resource, 'strokeStyle');
  }

  get isEmpty(): boolean {
    return this.width === 0 || this.height === 0;
  }

  /** For a call that does not go through the batch, and must come after all that did. */
  drained(): Handle {
    drain();
    return this.resource.handle;
  }

  reset(): void {
    call0(this.resource, reset);
    this.fill.reset();
    this.stroke.reset();
  }

  /** At the same size the canvas is kept, and with it what is known of its pixels. */
  resize(width: number, height: number): void {
    if (width !== this.width || height !== this.height) {
      native.resizeCanvas(this.resource.handle, ...describe(width, height, this.threads));
      this.width = width;
      this.height = height;
    }
    this.reset();
  }
}
