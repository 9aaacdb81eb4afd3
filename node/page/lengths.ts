// CSS lengths, in pixels.
import type { PageWindow } from './internals.js';

export const FONT_SIZE = 16;

const PARTS = 64; // of a pixel, as in browsers' layout
const TOKEN = /[-+]?[\d.]+(?:e-?\d+)?[a-z%]*|[a-z]*\(|\S/g;

function unitSize(unit: string, whole: number, { innerWidth, innerHeight }: PageWindow): number {
  const [vw, vh] = [innerWidth / 100, innerHeight / 100];
  const sizes: Partial<Record<string, number>> = {
    ...{ '': 1, px: 1, pt: 4 / 3, in: 96, cm: 96 / 2.54, mm: 96 / 25.4, em: FONT_SIZE, rem: FONT_SIZE },
    ...{ '%': whole / 100, vw, vh, vmin: Math.min(vw, vh), vmax: Math.max(vw, vh) },
  };
  return sizes[unit.replace(/^[dsl]v/, 'v')] ?? NaN;
}

/** Undefined for `auto`, for a percentage of what is not known, and for all else that is no length. */
export function toPixels(value: string | undefined, whole: number | undefined, window: PageWindow): number | undefined {
  if (!value) return undefined;
  const tokens = value.toLowerCase().match(TOKEN) ?? [];
  let at = 0;
  const factor = (): number => {
    const token = tokens[at++] ?? '';
    if (!token.endsWith('(')) return parseFloat(token) * unitSize(/[a-z%]*$/.exec(token)![0], whole ?? NaN, window);
    const values = [sum()];
    while (tokens[at++] === ',') values.push(sum());
    if (token === 'clamp(') return Math.max(values[0], Math.min(values[1], values[2]));
    return token === 'max(' ? Math.max(...values) : Math.min(...values);
  };
  const product = (): number => {
    let result = factor();
    while (tokens[at] === '*' || tokens[at] === '/') result *= tokens[at++] === '*' ? factor() : 1 / factor();
    return result;
  };
  const sum = (): number => {
    let result = product();
    while (tokens[at] === '+' || tokens[at] === '-') result += tokens[at++] === '+' ? product() : -product();
    return result;
  };
  const pixels = sum();
  return Number.isFinite(pixels) ? Math.round(pixels * PARTS) / PARTS : undefined;
}
