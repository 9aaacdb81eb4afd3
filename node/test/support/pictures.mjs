/**
 * How two pictures of premultiplied bytes differ, in levels of 255: the mean over all channels, and the largest mean of
 * one channel over a block of pixels. Averaging forgives antialiasing, but not a part that is missing or out of place.
 */
export function difference(first, second, width, blockSize) {
  const columns = Math.ceil(width / blockSize);
  const blocks = new Float64Array(4 * columns * Math.ceil(first.length / 4 / width / blockSize));
  let sum = 0;
  for (let i = 0; i < first.length; i++) {
    const [x, y] = [(i >> 2) % width, Math.floor((i >> 2) / width)];
    blocks[4 * (Math.floor(y / blockSize) * columns + Math.floor(x / blockSize)) + (i & 3)] += first[i] - second[i];
    sum += Math.abs(first[i] - second[i]);
  }
  const worst = blocks.reduce((most, total) => Math.max(most, Math.abs(total)), 0) / blockSize ** 2;
  return { mean: sum / first.length, worst };
}
