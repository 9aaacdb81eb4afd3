// A page's random numbers, which follow the seed.
import { define, type PageWindow } from './internals.js';

/** Chris Doty-Humphrey's sfc32, for numbers from 0 up to 1. It stands alone, so that a browser can run its text. */
export function createRandom(low: number, high: number): () => number {
  const state = Int32Array.of(0, low, high, 1);
  const random = (): number => {
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  };
  for (let count = 0; count < 16; count++) random(); // after which near seeds have nothing in common
  return random;
}

export function installRandom(window: PageWindow, seed: bigint): void {
  const [low, high] = [Number(seed & 0xffffffffn), Number(seed >> 32n)];
  window.Math.random = createRandom(low, high);
  const other = createRandom(~low, ~high); // so that a library's ids leave the page's sequence alone
  define(window.crypto, {
    getRandomValues(array: ArrayBufferView) {
      new Uint8Array(array.buffer, array.byteOffset, array.byteLength).forEach(
        (_, i, bytes) => (bytes[i] = other() * 256),
      );
      return array;
    },
    randomUUID: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(other() * 16).toString(16)),
  });
}
