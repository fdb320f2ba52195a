import type { IncomingMessage } from 'node:http';
import { fieldsOf, Rejection } from '../club/protocol.js';

function readBody(request: IncomingMessage, largest: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (): void =>
      reject(new Rejection('too-large', `A body is ${largest} bytes at most.`));
    if (Number(request.headers['content-length']) > largest) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= largest) chunks.push(chunk);
      else refuse();
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => reject(new Rejection('malformed', 'The body was cut short.')));
  });
}

/** The fields of a request's body, which may be of `largest` bytes. */
export async function readJson(
  request: IncomingMessage,
  largest: number,
): Promise<Record<string, unknown>> {
  // A page on another site cannot send this type without the server's consent.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Rejection('type', 'Send the body as application/json.');
  }
  const body = await readBody(request, largest);
  try {
    return fieldsOf(JSON.parse(body));
  } catch {
    throw new Rejection('malformed', 'The body is not JSON.');
  }
}
