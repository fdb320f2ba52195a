import { createHash, randomBytes } from 'node:crypto';

export const randomText = (bytes = 16): string => randomBytes(bytes).toString('hex');

/** Frozen: stored profiles and keys were made with it. */
export const hashOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 32);
