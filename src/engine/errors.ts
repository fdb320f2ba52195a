const LONGEST_QUOTE = 60;

/** Any value as short text for a message. Never throws, whatever the value is. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  return Object(value) === value ? `(${typeof value})` : String(value);
}

/** Every complaint names what was wrong, the value given and what is accepted. */
export const complaint = (name: string, value: unknown, accepted: string): string =>
  `Invalid ${name} ${quote(value)}: expected ${accepted}.`;

export function refuse(name: string, value: unknown, accepted: string): never {
  throw new RangeError(complaint(name, value, accepted));
}

/** Hears of each value that cannot be used. */
export type Complain = (message: string) => void;
