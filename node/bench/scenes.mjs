// The scenes, in plain Canvas calls. Each takes a canvas package and random numbers, and resolves to a function that
// draws one frame.

export const [WIDTH, HEIGHT] = [1920, 1080];
const ORBIT = 30; // the radius of the circle that each shape moves on

const colorFrom = (random) =>
  `#${random
    .below(1 << 24)
    .toString(16)
    .padStart(6, '0')}b0`;

/** `draw` gets a shape, where it is and how far it has turned. */
function swarm(random, count, [least, most], draw, speed = 1) {
  const shapes = Array.from({ length: count }, () => ({
    homeX: random.between(0, WIDTH),
    homeY: random.between(0, HEIGHT),
    phase: random.between(0, 2 * Math.PI),
    rate: speed * random.between(0.03, 0.13),
    size: random.between(least, most),
    color: colorFrom(random),
    rim: colorFrom(random),
    bumps: Array.from({ length: 8 }, () => random.between(0.6, 1)),
  }));
  return (context, frame) => {
    for (const shape of shapes) {
      const angle = shape.phase + shape.rate * frame;
      const cos = Math.cos(angle);
      const sin = Math.sin(angle);
      draw(context, shape, shape.homeX + ORBIT * cos, shape.homeY + ORBIT * sin, cos, sin);
    }
    context.resetTransform();
  };
}

function circle(context, shape, x, y) {
  context.fillStyle = shape.color;
  context.beginPath();
  context.arc(x, y, shape.size, 0, 2 * Math.PI);
  context.fill();
}

function square(context, { color, size }, x, y, cos, sin) {
  context.setTransform(cos, sin, -sin, cos, x, y);
  context.fillStyle = color;
  context.fillRect(-size / 2, -size / 2, size, size);
}

function line(context, { color, size }, x, y, cos, sin) {
  context.strokeStyle = color;
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x + size * cos, y + size * sin);
  context.stroke();
}

function blob(context, { color, rim, size, bumps }, x, y, cos, sin) {
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, size);
  gradient.addColorStop(0, color);
  gradient.addColorStop(1, rim);
  const knotX = (i) => size * bumps[i % 8] * Math.cos((i * Math.PI) / 4);
  const knotY = (i) => size * bumps[i % 8] * Math.sin((i * Math.PI) / 4);
  context.setTransform(cos, sin, -sin, cos, x, y);
  context.fillStyle = gradient;
  context.beginPath();
  context.moveTo((knotX(0) + knotX(1)) / 2, (knotY(0) + knotY(1)) / 2);
  for (let i = 1; i <= 8; i++) {
    context.quadraticCurveTo(knotX(i), knotY(i), (knotX(i) + knotX(i + 1)) / 2, (knotY(i) + knotY(i + 1)) / 2);
  }
  context.fill();
}

function label(context, { color, size }, x, y, cos) {
  context.fillStyle = color;
  context.fillText(`speed ${(size * (2 + cos)).toFixed(1)}`, x, y);
}

async function sprites({ createCanvas, loadImage }, random) {
  const canvas = createCanvas(32, 32);
  const painter = canvas.getContext('2d');
  for (let size = 15; size > 0; size -= 5) circle(painter, { color: colorFrom(random), size }, 31 - size, 16);
  const image = await loadImage(canvas.toBuffer('image/png')); // which the peer draws faster than it does a canvas
  return swarm(random, 5000, [32, 32], (context, shape, x, y, cos, sin) => {
    context.setTransform(cos, sin, -sin, cos, x, y);
    context.drawImage(image, -16, -16);
  });
}

const lines = (random, speed) => swarm(random, 5000, [20, 100], line, speed);
const blobs = (random, speed) => swarm(random, 200, [40, 160], blob, speed);
const labels = (random, speed) => swarm(random, 1000, [10, 3000], label, speed);

export const MOVING_SCENES = {
  'small circles': (_, random) => swarm(random, 10000, [2, 10], circle),
  'large circles': (_, random) => swarm(random, 500, [30, 120], circle),
  squares: (_, random) => swarm(random, 2000, [20, 80], square),
  lines: (_, random) => lines(random),
  sprites,
  blobs: (_, random) => blobs(random),
  labels: (_, random) => labels(random),
};

export function mostlyStill(_, random) {
  const parts = [lines(random, 0), blobs(random, 0), labels(random, 0), swarm(random, 20, [5, 20], circle)];
  return (context, frame) => parts.forEach((part) => part(context, frame));
}
