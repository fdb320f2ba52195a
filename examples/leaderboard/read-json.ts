import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal.js';

const LARGEST_BODY = 4096;

function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LARGEST_BODY) chunks.push(chunk);
      else reject(new Refusal(413, `A report is ${LARGEST_BODY} bytes at most.`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks).toString()));
    request.on('error', () => reject(new Refusal(400, 'The report was cut short.')));
  });
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  // A page on another site cannot send this type without the server's consent.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(415, 'Send the report as application/json.');
  }
  const body = await readBody(request);
  try {
    return JSON.parse(body);
  } catch {
    throw new Refusal(400, 'The report is not JSON.');
  }
}
