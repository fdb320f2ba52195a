/** Mixes a number into 20 bits. It stands in for chance, and is the same on every machine. */
export function scramble(number: number): number {
  const bits = Math.imul(number, 0x9e3779b1);
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) >>> 12;
}
