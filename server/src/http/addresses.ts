import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

/** An IP address as proxies write it, with or without a port. */
export function readAddress(text: string): Address | undefined {
  const bare = text.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** What one sender has: an IPv4 address, or every IPv6 address with the same first 64 bits. */
export const networkOf = (text: string): string =>
  readAddress(text)?.toByteArray().slice(0, 8).join('.') ?? text;
