import { call, call0, call2, call4, call6, callList, callText, callWith, codes, NONE, Resource } from './batch.js';
import type { DOMPointInit } from './dom-point.js';
import { type DOMMatrix2DInit, IDENTITY, LETTER_CELLS, readAffine } from './matrix.js';
import { native } from './native.js';
import { isIterable, isObject, nameInterface, tooFew, toText } from './webidl.js';

// prettier-ignore
const command = codes(
  'closePath', 'moveTo', 'lineTo', 'quadraticCurveTo', 'bezierCurveTo', 'arc', 'arcTo', 'ellipse', 'rect', 'roundRect',
  'roundRectRadii', 'addSvg', 'addPath',
);

type Radius = number | DOMPointInit;

/** The standard ignores a call with a number that is not finite, whatever else is wrong with it. */
function refuseNegativeRadius(method: string, ...numbers: number[]): void {
  if (numbers.every(Number.isFinite)) throw new DOMException(`${method}: a radius is negative`, 'IndexSizeError');
}

/** An x and a y for each radius, of at most one more than there may be. */
function readRadii(radii: Radius | Iterable<Radius>): number[] {
  const pairs: number[] = [];
  for (const radius of isIterable(radii) ? radii : [radii]) {
    const { x = 0, y = 0 } = isObject(radius) ? radius : { x: radius, y: radius };
    if (pairs.push(+x, +y) > 8) break;
  }
  return pairs;
}

/** The methods that build a path, which a context and a Path2D share. */
export abstract class CanvasPath {
  readonly #target: Resource;

  /** @internal */
  protected constructor(target: Resource) {
    this.#target = target;
  }

  closePath(): void {
    call0(this.#target, command.closePath);
  }

  moveTo(x: number, y: number): void {
    if (arguments.length < 2) throw tooFew('moveTo', 2, arguments.length);
    call2(this.#target, command.moveTo, +x, +y);
  }

  lineTo(x: number, y: number): void {
    if (arguments.length < 2) throw tooFew('lineTo', 2, arguments.length);
    call2(this.#target, command.lineTo, +x, +y);
  }

  quadraticCurveTo(cpx: number, cpy: number, x: number, y: number): void {
    if (arguments.length < 4) throw tooFew('quadraticCurveTo', 4, arguments.length);
    call4(this.#target, command.quadraticCurveTo, +cpx, +cpy, +x, +y);
  }

  bezierCurveTo(cp1x: number, cp1y: number, cp2x: number, cp2y: number, x: number, y: number): void {
    if (arguments.length < 6) throw tooFew('bezierCurveTo', 6, arguments.length);
    call6(this.#target, command.bezierCurveTo, +cp1x, +cp1y, +cp2x, +cp2y, +x, +y);
  }

  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number, anticlockwise = false): void {
    if (arguments.length < 5) throw tooFew('arc', 5, arguments.length);
    radius = +radius;
    if (radius < 0) refuseNegativeRadius('arc', +x, +y, radius, +startAngle, +endAngle);
    else call6(this.#target, command.arc, +x, +y, radius, +startAngle, +endAngle, anticlockwise ? 1 : 0);
  }

  arcTo(x1: number, y1: number, x2: number, y2: number, radius: number): void {
    if (arguments.length < 5) throw tooFew('arcTo', 5, arguments.length);
    const numbers = [+x1, +y1, +x2, +y2, +radius];
    if (numbers[4] < 0) refuseNegativeRadius('arcTo', ...numbers);
    else call(this.#target, command.arcTo, numbers);
  }

  // prettier-ignore
  ellipse(
    x: number, y: number, radiusX: number, radiusY: number, rotation: number, startAngle: number, endAngle: number,
    anticlockwise = false,
  ): void {
    if (arguments.length < 7) throw tooFew('ellipse', 7, arguments.length);
    const numbers = [+x, +y, +radiusX, +radiusY, +rotation, +startAngle, +endAngle, anticlockwise ? 1 : 0];
    if (numbers[2] < 0 || numbers[3] < 0) refuseNegativeRadius('ellipse', ...numbers);
    else call(this.#target, command.ellipse, numbers);
  }

  rect(x: number, y: number, width: number, height: number): void {
    if (arguments.length < 4) throw tooFew('rect', 4, arguments.length);
    call4(this.#target, command.rect, +x, +y, +width, +height);
  }

  roundRect(x: number, y: number, width: number, height: number, radii: Radius | Iterable<Radius> = 0): void {
    if (arguments.length < 4) throw tooFew('roundRect', 4, arguments.length);
    if (typeof radii === 'number' && radii >= 0) {
      call(this.#target, command.roundRect, [+x, +y, +width, +height, radii]);
      return;
    }
    const box = [+x, +y, +width, +height];
    const pairs = readRadii(radii);
    if (!box.every(Number.isFinite)) return;
    if (pairs.length < 2 || pairs.length > 8) throw new RangeError('roundRect: it takes 1 to 4 radii');
    const firstFault = pairs.find((radius) => !(radius >= 0 && radius < Infinity));
    if (firstFault === undefined) callList(this.#target, command.roundRectRadii, box, pairs);
    else if (Number.isFinite(firstFault)) throw new RangeError('roundRect: a radius is negative');
  }
}

/** @internal Throws for any other value. */
export let resourceOfPath: (method: string, path: unknown) => Resource;

export class Path2D extends CanvasPath {
  readonly #resource: Resource;

  /** Empty, a copy of another path, or from SVG path data. */
  constructor(source?: Path2D | string) {
    const resource = new Resource(native.createPath());
    super(resource);
    this.#resource = resource;
    if (isObject(source) && #resource in source) {
      const unmoved = LETTER_CELLS.map((cell) => IDENTITY[cell]);
      callWith(resource, command.addPath, source.#resource, unmoved);
    } else if (source !== undefined) {
      callText(resource, command.addSvg, NONE, toText(source));
    }
  }

  static {
    resourceOfPath = (method, path) => {
      if (isObject(path) && #resource in path) return path.#resource;
      throw new TypeError(`${method}: the path is not a Path2D`);
    };
    nameInterface(this);
  }

  addPath(path: Path2D, transform?: DOMMatrix2DInit): void {
    callWith(this.#resource, command.addPath, resourceOfPath('addPath', path), readAffine(transform));
  }
}
