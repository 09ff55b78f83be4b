/** Scrambles 32 bits, one to one. The multipliers are those of Chris Wellons's `lowbias32`. */
export function scrambled(bits: number): number {
  let x = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b);
  return x ^ (x >>> 16);
}

/** 32 bits that stand for some words. */
export function hashOf(words: readonly (string | number)[]): number {
  const text = JSON.stringify(words);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = scrambled(hash + text.charCodeAt(i));
  return hash;
}
