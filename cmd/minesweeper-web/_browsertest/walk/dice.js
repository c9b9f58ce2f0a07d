// The walk's random numbers. SEED chooses another walk.

export const seed = Number(process.env.SEED ?? 1);

let dice = seed;

/** @param {number} n */
export function below(n) {
  dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
  return Math.floor((dice / 2 ** 32) * n);
}

/** @param {number} n */
export const oneIn = (n) => below(n) === 0;

/**
 * @template const T
 * @param {readonly T[]} items
 */
export const pick = (items) => items[below(items.length)];
