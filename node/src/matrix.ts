// The 4x4 matrices behind DOMMatrix, as 16 numbers, column by column.
import { toDictionary } from './webidl.js';

export type Cells = readonly number[];

export interface Matrix {
  cells: Cells;
  is2D: boolean;
}

type Digit = 1 | 2 | 3 | 4;
export type CellName = `m${Digit}${Digit}`;
export type Letter = 'a' | 'b' | 'c' | 'd' | 'e' | 'f';
export type DOMMatrix2DInit = Partial<Record<Letter | 'm11' | 'm12' | 'm21' | 'm22' | 'm41' | 'm42', number>>;
export type DOMMatrixInit = Partial<Record<Letter | CellName, number>> & { is2D?: boolean };

export const IDENTITY: Cells = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
export const CELL_NAMES = IDENTITY.map((_, i) => `m${(i >> 2) + 1}${(i & 3) + 1}` as CellName);
export const LETTERS: readonly Letter[] = ['a', 'b', 'c', 'd', 'e', 'f'];
export const LETTER_CELLS = [0, 1, 4, 5, 12, 13];
export const RADIANS_PER_DEGREE = Math.PI / 180;

export function flat([a, b, c, d, e, f]: readonly number[]): Matrix {
  return { cells: [a, b, 0, 0, c, d, 0, 0, 0, 0, 1, 0, e, f, 0, 1], is2D: true };
}

export function isFlatCell(value: number, index: number): boolean {
  return LETTER_CELLS.includes(index) || value === IDENTITY[index];
}

/** The numbers a to f of a dictionary, each of which has two names. */
export function readAffine(init: DOMMatrix2DInit | undefined): number[] {
  const given: DOMMatrixInit = toDictionary('a matrix', init);
  return LETTER_CELLS.map((cell, i) => {
    const [first, second] = [given[LETTERS[i]], given[CELL_NAMES[cell]]].map((n) => (n === undefined ? n : +n));
    if (first !== undefined && second !== undefined && ![first].includes(second)) {
      throw new TypeError(`a matrix's ${LETTERS[i]} and ${CELL_NAMES[cell]} differ`);
    }
    return second ?? first ?? IDENTITY[cell];
  });
}

export function readMatrix(init: DOMMatrixInit | undefined): Matrix {
  const given = toDictionary('a matrix', init);
  const cells = flat(readAffine(given)).cells.map((value, i) => +(given[CELL_NAMES[i]] ?? value));
  const isFlat = cells.every(isFlatCell);
  if (given.is2D && !isFlat) throw new TypeError('a matrix says that it is 2D, but has 3D parts');
  return { cells, is2D: given.is2D === undefined ? isFlat : Boolean(given.is2D) };
}

export function transformVector(m: Cells, [x, y, z, w]: readonly number[]): number[] {
  return [0, 1, 2, 3].map((row) => m[row] * x + m[4 + row] * y + m[8 + row] * z + m[12 + row] * w);
}

/** The transform that applies `inner` first. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const cells = [0, 4, 8, 12].flatMap((start) => transformVector(outer.cells, inner.cells.slice(start, start + 4)));
  return { cells, is2D: outer.is2D && inner.is2D };
}

function cofactor(m: Cells, index: number): number {
  const [column, row] = [index >> 2, index & 3];
  const [a, b, c, d, e, f, g, h, i] = m.filter((_, at) => at >> 2 !== column && (at & 3) !== row);
  const minor = a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);
  return (column + row) % 2 ? -minor : minor;
}

/** All NaN if there is none. */
export function invert({ cells, is2D }: Matrix): Matrix {
  const cofactors = cells.map((_, i) => cofactor(cells, i));
  const determinant = [0, 1, 2, 3].reduce((sum, i) => sum + cells[i] * cofactors[i], 0);
  if (determinant === 0 || !Number.isFinite(determinant)) return { cells: cells.map(() => NaN), is2D: false };
  const inverse = cells.map((_, i) => cofactors[4 * (i & 3) + (i >> 2)] / determinant + 0); // with no negative zero
  return is2D ? flat(LETTER_CELLS.map((i) => inverse[i])) : { cells: inverse, is2D };
}

export function translation(x: number, y: number, z: number): Matrix {
  return { cells: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1], is2D: z === 0 };
}

export function scaling(x: number, y: number, z: number): Matrix {
  return { cells: [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1], is2D: z === 1 };
}

export function skewing(degreesX: number, degreesY: number): Matrix {
  return flat([1, Math.tan(degreesY * RADIANS_PER_DEGREE), Math.tan(degreesX * RADIANS_PER_DEGREE), 1, 0, 0]);
}

/** About an axis. Quarter turns are exact, as in browsers. */
export function rotation(axisX: number, axisY: number, axisZ: number, degrees: number): Matrix {
  const length = Math.hypot(axisX, axisY, axisZ);
  if (length === 0) return { cells: IDENTITY, is2D: true };
  const [x, y, z] = [axisX / length, axisY / length, axisZ / length];
  const angle = (degrees % 360) * RADIANS_PER_DEGREE;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)].map((n) => (degrees % 90 === 0 ? Math.round(n) : n));
  if (x === 0 && y === 0) return flat([cos, z * sin, -z * sin, cos, 0, 0]);
  const t = 1 - cos;
  // prettier-ignore
  const cells = [
    t * x * x + cos, t * x * y + z * sin, t * x * z - y * sin, 0,
    t * x * y - z * sin, t * y * y + cos, t * y * z + x * sin, 0,
    t * x * z + y * sin, t * y * z - x * sin, t * z * z + cos, 0,
    0, 0, 0, 1,
  ];
  return { cells, is2D: false };
}
