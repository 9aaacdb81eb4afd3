/** Seeded random numbers. It refers to nothing outside itself, so its source can be sent to a browser. */
export function randomFrom(seed) {
  let state = Math.imul(seed, 0x85ebca6b);
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  const between = (low, high) => low + (high - low) * next();
  const below = (count) => Math.floor(between(0, count));
  return { between, below, pick: (choices) => choices[below(choices.length)], chance: (share) => next() < share };
}
