import type { Context } from 'hono';
import { fieldsOf, PLAYER_HEADER, Rejection } from '../../../src/club/protocol.js';
import type { Visitor } from '../api.js';
import { profileOf, type Sender } from '../players/readers.js';
import { hashOf } from '../secrets.js';

export interface AppEnv {
  Bindings: { visitor: Visitor };
}

export const LARGEST_POST = 4096;

export function senderOf({ env, req }: Context<AppEnv>): Sender {
  const { account } = env.visitor;
  const key = req.header(PLAYER_HEADER);
  const isSignedIn = !!account || account === 0;
  return {
    account: isSignedIn ? profileOf(account) : undefined,
    key: key ? hashOf(key) : undefined,
  };
}

async function readBody({ headers, body }: Request, largest: number): Promise<string> {
  const tooLarge = (): Rejection =>
    new Rejection('too-large', `A body is ${largest} bytes at most.`);
  if (Number(headers.get('content-length')) > largest) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // Cancelling the stream would close the connection before the refusal could be sent.
    for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
      chunks.push(chunk as Uint8Array);
      if ((size += (chunk as Uint8Array).length) > largest) break;
    }
  } catch {
    throw new Rejection('malformed', 'The body was cut short.');
  }
  if (size > largest) throw tooLarge();
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** The fields of a request's body, which may be of `largest` bytes. */
export async function readJson(
  { req }: Context,
  largest = LARGEST_POST,
): Promise<Record<string, unknown>> {
  // A page on another site cannot send this type without the server's consent.
  if (!/^application\/json\s*(;|$)/i.test(req.header('content-type') ?? '')) {
    throw new Rejection('type', 'Send the body as application/json.');
  }
  const body = await readBody(req.raw, largest);
  try {
    return fieldsOf(JSON.parse(body));
  } catch {
    throw new Rejection('malformed', 'The body is not JSON.');
  }
}
