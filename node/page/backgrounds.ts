// CSS backgrounds: colours, and linear and radial gradients.
import type { CanvasGradient, CanvasRenderingContext2D } from '../src/index.js';
import { native } from '../src/native.js';
import type { Rect } from './layout.js';
import { splitValue, type Style } from './styles.js';

const TURNS: Record<string, number> = { deg: 360, grad: 400, rad: 2 * Math.PI, turn: 1 };
const FRACTIONS: Partial<Record<string, number>> = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

export interface Background {
  readonly color: string | undefined;
  /** Bottom first. */
  readonly gradients: string[];
  readonly area: Rect;
}

export function backgroundOf(style: Style, area: Rect): Background {
  const color = style['background-color'];
  const gradients = splitValue(style['background-image'] ?? '', ',').filter((image) =>
    /^(linear|radial)-gradient\(/.test(image),
  );
  return { color: color && native.parseColor(color)?.[3] ? color : undefined, gradients: gradients.reverse(), area };
}

/** Colours laid on one another, bottom first, as the premultiplied bytes of a pixel. */
export function flatten(colors: string[]): number {
  let pixel = [0, 0, 0, 0];
  for (const [red, green, blue, alpha] of colors.map((color) => native.parseColor(color)!)) {
    pixel = [red, green, blue, 1].map((value, i) => value * alpha + pixel[i] * (1 - alpha));
  }
  return new Int32Array(Uint8ClampedArray.from(pixel, (value) => value * 255).buffer)[0];
}

/** Each of these two leaves the context's origin at the gradient's centre, and returns the length of its line too. */
type Shape = [gradient: CanvasGradient, length: number];

function linear(context: CanvasRenderingContext2D, heading: string, { x, y, width, height }: Rect): Shape {
  const toward = (low: string, high: string): number => Number(heading.includes(high)) - Number(heading.includes(low));
  const [, amount, unit] = /^(-?[\d.]+)([a-z]+)/.exec(heading) ?? [];
  let angle = unit in TURNS ? (2 * Math.PI * Number(amount)) / TURNS[unit] : Math.PI;
  if (heading.startsWith('to ')) angle = Math.atan2(toward('left', 'right') * height, toward('bottom', 'top') * width);
  const length = Math.abs(width * Math.sin(angle)) + Math.abs(height * Math.cos(angle));
  const [dx, dy] = [(Math.sin(angle) * length) / 2, (-Math.cos(angle) * length) / 2];
  context.translate(x + width / 2, y + height / 2);
  return [context.createLinearGradient(-dx, -dy, dx, dy), length];
}

/** To the farthest corner. */
function radial(context: CanvasRenderingContext2D, heading: string, { x, y, width, height }: Rect): Shape {
  const words = splitValue(heading.split(/\bat /)[1] ?? '');
  if (/top|bottom/.test(words[0]) || /left|right/.test(words[1])) words.unshift(words[1] ?? 'center');
  const [across, down] = [0, 1].map(
    (i) => FRACTIONS[words[i]] ?? (words[i]?.endsWith('%') ? parseFloat(words[i]) / 100 : 0.5),
  );
  const [far, low] = [Math.max(across, 1 - across) * width, Math.max(down, 1 - down) * height];
  const isCircle = heading.includes('circle');
  const radius = isCircle ? Math.hypot(far, low) : far * Math.SQRT2;
  context.translate(x + across * width, y + down * height);
  if (!isCircle) context.scale(1, low / far);
  return [context.createRadialGradient(0, 0, 0, 0, 0, radius), radius];
}

function addStops([gradient, length]: Shape, written: string[][]): void {
  const stops = written.flatMap(([color, ...places]) =>
    (places.length > 0 ? places : ['']).map((place) => ({
      color,
      at: parseFloat(place) / (place.endsWith('%') ? 100 : length),
    })),
  );
  stops.forEach((stop, i) => {
    const before = stops[i - 1]?.at ?? 0;
    if (Number.isNaN(stop.at) && i > 0) {
      // Stops with no place are spread evenly up to the next that has one.
      const next = stops.findIndex((other, j) => j >= i && (!Number.isNaN(other.at) || j === stops.length - 1));
      stop.at = before + ((Number.isNaN(stops[next].at) ? 1 : stops[next].at) - before) / (next - i + 1);
    }
    stop.at = Math.min(Math.max(stop.at || 0, before), 1);
    gradient.addColorStop(stop.at, stop.color);
  });
}

/** Fills a rectangle, which may reach beyond the background's own area. */
export function paintBackground(
  context: CanvasRenderingContext2D,
  { color, gradients, area }: Background,
  rect: Rect,
): void {
  context.beginPath();
  context.rect(rect.x, rect.y, rect.width, rect.height);
  if (color) {
    context.fillStyle = color;
    context.fill();
  }
  for (const image of area.width * area.height > 0 ? gradients : []) {
    const parts = splitValue(image.slice(image.indexOf('(') + 1, -1), ',').map((part) => splitValue(part));
    const stops = parts.filter(([first]) => native.parseColor(first));
    context.save();
    const shape = (image.startsWith('linear') ? linear : radial)(
      context,
      stops[0] === parts[0] ? '' : parts[0].join(' '),
      area,
    );
    addStops(shape, stops);
    context.fillStyle = shape[0];
    context.fill();
    context.restore();
  }
}
