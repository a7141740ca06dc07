const SIZE = 624;
const SHIFT = 397;

/** The state after the reference `init_by_array`, which is how Python seeds from a whole number. */
function seedState(key: readonly number[]): Uint32Array {
  const state = new Uint32Array(SIZE);
  const word = (index: number): number => state[index] ?? 0;
  const spread = (index: number, factor: number): number =>
    Math.imul(word(index) ^ (word(index) >>> 30), factor);

  state[0] = 19650218;
  for (let i = 1; i < SIZE; i++) state[i] = spread(i - 1, 1812433253) + i;

  let i = 1;
  const stir = (factor: number, addend: number): void => {
    state[i] = (word(i) ^ spread(i - 1, factor)) + addend;
    if (++i < SIZE) return;
    state[0] = word(SIZE - 1);
    i = 1;
  };
  for (let k = 0; k < SIZE; k++) stir(1664525, (key[k % key.length] ?? 0) + (k % key.length));
  for (let k = 1; k < SIZE; k++) stir(1566083941, -i);
  state[0] = 0x80000000;
  return state;
}

/** MT19937, giving its standard 53-bit doubles in [0, 1). Written out because deals must never change. */
export function mersenneTwister(seed: bigint): () => number {
  const key: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const state = seedState(key);
  const word = (index: number): number => state[index % SIZE] ?? 0;

  // A shuffle needs a sixth of the state, so each word is twisted only when it is drawn.
  let at = 0;
  const next = (): number => {
    const mixed = (word(at) & 0x80000000) | (word(at + 1) & 0x7fffffff);
    let y = word(at + SHIFT) ^ (mixed >>> 1) ^ (mixed & 1 ? 0x9908b0df : 0);
    state[at] = y;
    at = (at + 1) % SIZE;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return (y ^ (y >>> 18)) >>> 0;
  };
  return () => ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
}
