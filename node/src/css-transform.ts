// Reads the CSS transform list that a DOMMatrix can be made from.
import type { Matrix } from './matrix.js';
import { flat, IDENTITY, multiply, RADIANS_PER_DEGREE, rotation, scaling, skewing, translation } from './matrix.js';

// What each unit comes to in plain numbers, pixels and degrees.
const UNITS: Record<string, Partial<Record<string, number>>> = {
  n: { '': 1 },
  s: { '': 1, '%': 0.01 },
  l: { px: 1, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, q: 96 / 101.6, pt: 96 / 72, pc: 16 },
  a: { deg: 1, grad: 0.9, rad: 1 / RADIANS_PER_DEGREE, turn: 360 },
};

const solid = ({ cells }: Pick<Matrix, 'cells'>): Matrix => ({ cells, is2D: false });

// A function's name and a letter of UNITS for each argument.
const FUNCTIONS: Partial<Record<string, (...n: number[]) => Matrix>> = {
  'matrix nnnnnn': (...n) => flat(n),
  'matrix3d nnnnnnnnnnnnnnnn': (...cells) => solid({ cells }),
  'translate l': (x) => translation(x, 0, 0),
  'translate ll': (x, y) => translation(x, y, 0),
  'translatex l': (x) => translation(x, 0, 0),
  'translatey l': (y) => translation(0, y, 0),
  'translatez l': (z) => solid(translation(0, 0, z)),
  'translate3d lll': (x, y, z) => solid(translation(x, y, z)),
  'scale s': (both) => scaling(both, both, 1),
  'scale ss': (x, y) => scaling(x, y, 1),
  'scalex s': (x) => scaling(x, 1, 1),
  'scaley s': (y) => scaling(1, y, 1),
  'scalez s': (z) => solid(scaling(1, 1, z)),
  'scale3d sss': (x, y, z) => solid(scaling(x, y, z)),
  'rotate a': (angle) => rotation(0, 0, 1, angle),
  'rotatex a': (angle) => rotation(1, 0, 0, angle),
  'rotatey a': (angle) => rotation(0, 1, 0, angle),
  'rotatez a': (angle) => solid(rotation(0, 0, 1, angle)),
  'rotate3d nnna': (x, y, z, angle) => solid(rotation(x, y, z, angle)),
  'skew a': (x) => skewing(x, 0),
  'skew aa': (x, y) => skewing(x, y),
  'skewx a': (x) => skewing(x, 0),
  'skewy a': (y) => skewing(0, y),
  'perspective l': (depth) => solid({ cells: IDENTITY.map((n, i) => (i === 11 ? -1 / Math.max(depth, 1) : n)) }),
};

/** NaN if the text is not of that kind. A zero needs no unit. */
function readQuantity(text: string, kind: string): number {
  const match = /^([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)([a-z]{0,4}|%)$/.exec(text.trim());
  if (!match) return NaN;
  const value = Number(match[1]);
  return value === 0 && match[2] === '' ? 0 : value * (UNITS[kind][match[2]] ?? NaN);
}

function readFunction(name: string, texts: string[]): Matrix | undefined {
  const form = Object.keys(FUNCTIONS).find(
    (key) => key.startsWith(`${name} `) && key.length === name.length + 1 + texts.length,
  );
  if (form === undefined) return undefined;
  const values = texts.map((text, i) => readQuantity(text, form[name.length + 1 + i]));
  return values.some(Number.isNaN) ? undefined : FUNCTIONS[form]?.(...values);
}

export function parseTransformList(css: string): Matrix {
  const text = css.trim().toLowerCase();
  const next = /\s*([a-z3]+)\(([^()]*)\)/y;
  let product: Matrix = { cells: IDENTITY, is2D: true };
  while (text !== 'none' && next.lastIndex < text.length) {
    const match = next.exec(text);
    const step = match && readFunction(match[1], match[2].split(','));
    if (!step) throw new DOMException(`'${css.slice(0, 200)}' is not a list of CSS transforms`, 'SyntaxError');
    product = multiply(product, step);
  }
  return product;
}
