// Usage: node tweenjs.js COUNT FRAMES
// Runs the plain scene of scenes.c in tween.js. Prints the nanoseconds a tween to create, to update (the median frame)
// and to cancel, then the sum of the values.
import { Easing, Group, Tween } from '@tweenjs/tween.js';

const [count, frames] = process.argv.slice(2).map(Number);
const families = 'Quadratic Cubic Quartic Quintic Sinusoidal Circular Exponential Elastic Bounce Back'.split(' ');
const easings = [Easing.Linear.None, ...families.flatMap((name) => ['In', 'Out', 'InOut'].map((mode) => Easing[name][mode]))];
const scramble = (index) => Math.imul(index + 1, 2654435761) >>> 8;

function nanosecondsEach(work) {
  const start = performance.now();
  work();
  return ((performance.now() - start) * 1e6) / count;
}

function run() {
  const sprites = Array.from({ length: count }, () => ({ x: 0.5, y: 0.5 }));
  const group = new Group();
  const tweens = [];
  const create = nanosecondsEach(() => {
    sprites.forEach((sprite, i) => {
      const tween = new Tween(sprite).to({ x: 100 + (i % 900) }, 4000 + 4 * (scramble(i) % 1000));
      group.add(tween.easing(easings[scramble(i) % easings.length]).start(0));
      tweens.push(tween);
    });
  });
  const times = Array.from({ length: frames }, (_, frame) => nanosecondsEach(() => group.update(((frame + 1) * 1000) / 60)));
  const cancel = nanosecondsEach(() => tweens.forEach((tween) => group.remove(tween.stop())));
  const sum = sprites.reduce((total, sprite) => total + sprite.x, 0);
  return [create, times.sort((a, b) => a - b)[frames >> 1], cancel, sum];
}

// Small scenes run many times, so that the compiler has done its best.
const runs = Array.from({ length: Math.ceil(30000 / count) }, run);
console.log([0, 1, 2, 3].map((column) => runs.map((figures) => figures[column]).sort((a, b) => a - b)[runs.length >> 1]).join(' '));
