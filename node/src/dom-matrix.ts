import { parseTransformList } from './css-transform.js';
import { DOMPoint, type DOMPointInit } from './dom-point.js';
import type { CellName, DOMMatrixInit, Letter, Matrix } from './matrix.js';
import * as matrix from './matrix.js';
import { isIterable, nameInterface, toText } from './webidl.js';

function fromSequence(sequence: Iterable<unknown>): Matrix {
  const cells: number[] = [];
  for (const value of sequence) if (cells.push(+(value as number)) > 16) break;
  if (cells.length === 6) return matrix.flat(cells);
  if (cells.length === 16) return { cells, is2D: false };
  throw new TypeError('DOMMatrix: it needs 6 or 16 numbers');
}

// The accessors a to f and m11 to m44, which the class defines in a loop.
/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unsafe-declaration-merging */
export interface DOMMatrix extends Record<Letter | CellName, number> {}

export class DOMMatrix {
  #matrix: Matrix = { cells: matrix.IDENTITY, is2D: true };

  constructor(init?: string | Iterable<number>) {
    if (init !== undefined) this.#matrix = isIterable(init) ? fromSequence(init) : parseTransformList(toText(init));
  }

  static {
    const define = (name: string, index: number): void => {
      Object.defineProperty(this.prototype, name, {
        get(this: DOMMatrix) {
          return this.#matrix.cells[index];
        },
        set(this: DOMMatrix, given: number) {
          const value = +given;
          const { cells, is2D } = this.#matrix;
          this.#matrix = { cells: cells.with(index, value), is2D: is2D && matrix.isFlatCell(value, index) };
        },
        enumerable: true,
        configurable: true,
      });
    };
    matrix.LETTERS.forEach((letter, i) => define(letter, matrix.LETTER_CELLS[i]));
    matrix.CELL_NAMES.forEach(define);
    nameInterface(this);
  }

  static fromMatrix(other?: DOMMatrixInit): DOMMatrix {
    return new DOMMatrix().#become(matrix.readMatrix(other));
  }

  static fromFloat32Array(array: Float32Array): DOMMatrix {
    return new DOMMatrix(array);
  }

  static fromFloat64Array(array: Float64Array): DOMMatrix {
    return new DOMMatrix(array);
  }

  #become(value: Matrix): this {
    this.#matrix = value;
    return this;
  }

  #then(...steps: Matrix[]): this {
    return this.#become(steps.reduce(matrix.multiply, this.#matrix));
  }

  #copy(): DOMMatrix {
    return new DOMMatrix().#become(this.#matrix);
  }

  get is2D(): boolean {
    return this.#matrix.is2D;
  }

  get isIdentity(): boolean {
    return this.#matrix.cells.every((value, i) => value === matrix.IDENTITY[i]);
  }

  multiplySelf(other?: DOMMatrixInit): this {
    return this.#then(matrix.readMatrix(other));
  }

  preMultiplySelf(other?: DOMMatrixInit): this {
    return this.#become(matrix.multiply(matrix.readMatrix(other), this.#matrix));
  }

  translateSelf(x = 0, y = 0, z = 0): this {
    return this.#then(matrix.translation(+x, +y, +z));
  }

  scaleSelf(x = 1, y = x, z = 1, originX = 0, originY = 0, originZ = 0): this {
    const back = matrix.translation(-originX, -originY, -originZ);
    return this.#then(matrix.translation(+originX, +originY, +originZ), matrix.scaling(+x, +y, +z), back);
  }

  scale3dSelf(scale = 1, originX = 0, originY = 0, originZ = 0): this {
    return this.scaleSelf(scale, scale, scale, originX, originY, originZ);
  }

  /** In degrees. One angle alone is about the z axis. */
  rotateSelf(x = 0, y?: number, z?: number): this {
    const [aboutX, aboutY, aboutZ] = y === undefined && z === undefined ? [0, 0, +x] : [+x, +(y ?? 0), +(z ?? 0)];
    this.#then(matrix.rotation(0, 0, 1, aboutZ));
    if (aboutY !== 0) this.#then(matrix.rotation(0, 1, 0, aboutY));
    return aboutX === 0 ? this : this.#then(matrix.rotation(1, 0, 0, aboutX));
  }

  rotateFromVectorSelf(x = 0, y = 0): this {
    return this.rotateSelf(+x === 0 && +y === 0 ? 0 : Math.atan2(y, x) / matrix.RADIANS_PER_DEGREE);
  }

  rotateAxisAngleSelf(x = 0, y = 0, z = 0, degrees = 0): this {
    return this.#then(matrix.rotation(+x, +y, +z, +degrees));
  }

  skewXSelf(degrees = 0): this {
    return this.#then(matrix.skewing(+degrees, 0));
  }

  skewYSelf(degrees = 0): this {
    return this.#then(matrix.skewing(0, +degrees));
  }

  invertSelf(): this {
    return this.#become(matrix.invert(this.#matrix));
  }

  setMatrixValue(transformList: string): this {
    return this.#become(parseTransformList(toText(transformList)));
  }

  multiply(other?: DOMMatrixInit): DOMMatrix {
    return this.#copy().multiplySelf(other);
  }

  translate(x?: number, y?: number, z?: number): DOMMatrix {
    return this.#copy().translateSelf(x, y, z);
  }

  scale(x?: number, y?: number, z?: number, originX?: number, originY?: number, originZ?: number): DOMMatrix {
    return this.#copy().scaleSelf(x, y, z, originX, originY, originZ);
  }

  scaleNonUniform(x = 1, y = 1): DOMMatrix {
    return this.scale(x, y);
  }

  scale3d(scale?: number, originX?: number, originY?: number, originZ?: number): DOMMatrix {
    return this.#copy().scale3dSelf(scale, originX, originY, originZ);
  }

  rotate(x?: number, y?: number, z?: number): DOMMatrix {
    return this.#copy().rotateSelf(x, y, z);
  }

  rotateFromVector(x?: number, y?: number): DOMMatrix {
    return this.#copy().rotateFromVectorSelf(x, y);
  }

  rotateAxisAngle(x?: number, y?: number, z?: number, degrees?: number): DOMMatrix {
    return this.#copy().rotateAxisAngleSelf(x, y, z, degrees);
  }

  skewX(degrees?: number): DOMMatrix {
    return this.#copy().skewXSelf(degrees);
  }

  skewY(degrees?: number): DOMMatrix {
    return this.#copy().skewYSelf(degrees);
  }

  flipX(): DOMMatrix {
    return this.scale(-1, 1);
  }

  flipY(): DOMMatrix {
    return this.scale(1, -1);
  }

  inverse(): DOMMatrix {
    return this.#copy().invertSelf();
  }

  transformPoint(point?: DOMPointInit): DOMPoint {
    const { x, y, z, w } = DOMPoint.fromPoint(point);
    return new DOMPoint(...matrix.transformVector(this.#matrix.cells, [x, y, z, w]));
  }

  toFloat32Array(): Float32Array {
    return Float32Array.from(this.#matrix.cells);
  }

  toFloat64Array(): Float64Array {
    return Float64Array.from(this.#matrix.cells);
  }

  toJSON(): Record<string, number | boolean> {
    const names = [...matrix.LETTERS, ...matrix.CELL_NAMES, 'is2D', 'isIdentity'] as const;
    return Object.fromEntries(names.map((name) => [name, this[name]]));
  }

  toString(): string {
    const { cells, is2D } = this.#matrix;
    if (!cells.every(Number.isFinite)) {
      throw new DOMException('a matrix that is not finite cannot be written as CSS', 'InvalidStateError');
    }
    return is2D ? `matrix(${matrix.LETTER_CELLS.map((i) => cells[i]).join(', ')})` : `matrix3d(${cells.join(', ')})`;
  }
}
