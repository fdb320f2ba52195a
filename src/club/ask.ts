import { fieldsOf, Rejection, REJECTION_STATUSES, type RejectionCode } from './protocol.js';

/** Headers, or a function that gives them. `isStale` asks for a fresh token, after a 401 or 403. */
export type ClubHeaders = HeadersInit | ((isStale: boolean) => HeadersInit | Promise<HeadersInit>);

export interface Question {
  url: string | URL;
  method?: 'POST' | 'PUT';
  body?: object;
  headers?: Record<string, string>;
  /** The type of each field that tells the club's answer from, say, a sign-in page. */
  expects: Record<string, 'string' | 'number' | 'object'>;
}

/** Rejects with a `Rejection` if the club's server said no, and otherwise with the cause. */
export type Ask = <Answer>(question: Question) => Promise<Answer>;

const PATIENCE_MS = 15_000;
/** A long history takes longer to send: a millisecond for every ten bytes suits a slow phone. */
const BYTES_A_MS = 10;
/** Browsers finish a request after its page has closed, but only 64 KiB of them at a time. */
const LARGEST_KEPT_ALIVE = 60_000;

let bytesKeptAlive = 0;

async function send(question: Question, site: Headers, init: RequestInit): Promise<Response> {
  const headers = new Headers([...site, ...Object.entries(question.headers ?? {})]);
  if (init.body) headers.set('content-type', 'application/json');
  const { size } = new Blob([(init.body as string | undefined) ?? '']);
  const kept = bytesKeptAlive + size <= LARGEST_KEPT_ALIVE ? size : 0;
  bytesKeptAlive += kept;
  try {
    return await fetch(question.url, { ...init, headers, keepalive: kept > 0, cache: 'no-store' });
  } finally {
    bytesKeptAlive -= kept;
  }
}

async function read(response: Response, { expects }: Question): Promise<unknown> {
  const fields = fieldsOf(await response.json().catch(() => undefined));
  const { ok, status } = response;
  if (ok && Object.entries(expects).every(([name, type]) => typeof fields[name] === type)) {
    return fields;
  }
  // A proxy or a framework gives these two in its own words.
  const code = { 401: 'sign-in', 413: 'too-large' }[status] ?? fields.code;
  const reason = typeof fields.error === 'string' ? fields.error : `The answer was ${status}.`;
  if (REJECTION_STATUSES[code as RejectionCode] === status)
    throw new Rejection(code as RejectionCode, reason);
  throw new Error(ok ? 'The answer is not the club’s.' : reason);
}

async function exchange(
  question: Question,
  source: ClubHeaders | undefined,
  init: RequestInit,
): Promise<unknown> {
  const headersOf = async (isStale: boolean): Promise<Headers> =>
    new Headers(typeof source === 'function' ? await source(isStale) : source);
  const first = await headersOf(false);
  const response = await send(question, first, init);
  const fresh = [401, 403].includes(response.status) ? await headersOf(true) : first;
  const isChanged = [...fresh].join() !== [...first].join();
  return read(isChanged ? await send(question, fresh, init) : response, question);
}

/** One request, which always ends: neither a server nor a site's `headers` can make it hang. */
export function ask<Answer>(question: Question, headers?: ClubHeaders): Promise<Answer> {
  const body = question.body && JSON.stringify(question.body);
  const request = new AbortController();
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      reject(new Error('There was no answer.'));
      request.abort();
    };
    const timer = setTimeout(giveUp, PATIENCE_MS + (body?.length ?? 0) / BYTES_A_MS);
    void exchange(question, headers, { method: question.method, body, signal: request.signal })
      .then((answer) => resolve(answer as Answer), reject)
      .finally(() => clearTimeout(timer));
  });
}

export const codeOf = (failure: unknown): RejectionCode | undefined =>
  failure instanceof Rejection ? failure.code : undefined;
