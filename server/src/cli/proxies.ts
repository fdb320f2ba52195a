// Anyone can send a forwarded header, so one is believed only from a proxy that is trusted.
import ipaddr from 'ipaddr.js';
import type { Visitor } from '../api.js';
import { readAddress, type Address } from '../http/addresses.js';
import { refuse } from '../settings.js';
import type { Command } from './flags.js';

type Test = (address: Address) => boolean;

/** What Apache puts in a header for a variable that is not set. */
const UNSET = '(null)';
const PRIVATE_RANGES = ['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];

const isLoopback: Test = (address) => address.range() === 'loopback';

function testOf(proxy: string): Test {
  if (proxy.toLowerCase() === 'private')
    return (address) => PRIVATE_RANGES.includes(address.range());
  const range = proxy.includes('/') ? proxy : `${proxy}/${proxy.includes(':') ? 128 : 32}`;
  if (!ipaddr.isValidCIDR(range)) {
    refuse('trust-proxy', proxy, 'an address, a range such as 10.0.0.0/8, or private');
  }
  const [start, bits] = ipaddr.parseCIDR(range);
  return (address) => address.kind() === start.kind() && address.match(start, bits);
}

/** Gives the function that says who sent a request, from its headers and its socket's address. */
export function visitorReader(command: Command): (headers: Headers, peer: string) => Visitor {
  const { host, proxies, userHeader } = command;
  const tests = proxies.map(testOf);
  const listensAt = readAddress(host);
  if (host === 'localhost' || (listensAt && isLoopback(listensAt))) tests.push(isLoopback);
  if (userHeader && !tests.length) {
    throw new RangeError(
      'Off loopback, --user-header needs --trust-proxy, or anyone could send it.',
    );
  }
  const isTrusted = (text: string): boolean => {
    const address = readAddress(text);
    return !!address && tests.some((test) => test(address));
  };

  let hasWarned = false;
  return (headers, peer) => {
    const forwarded = headers.get('x-forwarded-for')?.split(',') ?? [];
    if (!isTrusted(peer)) {
      if (forwarded.length && !hasWarned) {
        console.warn(
          `Ignored X-Forwarded-For from ${peer}. If that is your proxy, add --trust-proxy.`,
        );
        hasWarned = true;
      }
      return { address: peer };
    }
    const account = userHeader && headers.get(userHeader);
    return {
      account: account === UNSET ? undefined : account,
      // Each proxy adds its sender at the end. Whatever comes before a stranger is that stranger's word.
      address: (forwarded.findLast((hop) => !isTrusted(hop)) ?? forwarded[0] ?? peer).trim(),
    };
  };
}
