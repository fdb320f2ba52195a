// One request to the club's server: its headers, its answer and its time-out.
import { fieldsOf, Rejection, REJECTION_STATUSES, type RejectionCode } from './protocol.js';

/** Headers, or a function that gives them. `isStale` asks for a fresh token, after a 401 or 403. */
export type ClubHeaders = HeadersInit | ((isStale: boolean) => HeadersInit | Promise<HeadersInit>);

export interface ClubRequest {
  url: string | URL;
  /** With a body it is a POST. Some hosts refuse any other method. */
  body?: object;
  headers?: Record<string, string>;
  /** The type of each field that tells the club's answer from, say, a sign-in page. */
  expects: Record<string, 'string' | 'number' | 'object'>;
}

/** Rejects with a `Rejection` if the club's server said no, and otherwise with the cause. */
export type Ask = <Answer>(request: ClubRequest) => Promise<Answer>;

/** A request is given up when nothing at all has arrived for this long. */
const LONGEST_SILENCE_MS = 15_000;
/** `fetch` tells nothing of an upload's progress, so a body gets the time that 2 kB/s would take. */
const SLOWEST_UPLOAD_BYTES_A_MS = 2;
/** Browsers finish a request after its page has closed, but only 64 KiB of them at a time. */
const LARGEST_KEPT_ALIVE = 60_000;

let bytesKeptAlive = 0;

interface Reply {
  status: number;
  fields: Record<string, unknown>;
}

/** Aborts its signal unless `wait` is called again in time. */
class Watchdog {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;
  #timer?: ReturnType<typeof setTimeout>;

  wait(extraMs = 0): void {
    const giveUp = (): void => this.#controller.abort(new Error('There was no answer.'));
    this.stop();
    this.#timer = setTimeout(giveUp, LONGEST_SILENCE_MS + extraMs);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}

function readJson({ body }: Response, watchdog: Watchdog): Promise<unknown> {
  const progress = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      watchdog.wait();
      output.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(progress)).json().catch(() => undefined);
}

/** Every body is read to its end: until then, Chromium counts the request against `keepalive`. */
async function send(request: ClubRequest, site: Headers, watchdog: Watchdog): Promise<Reply> {
  const { url } = request;
  const body = request.body && JSON.stringify(request.body);
  const headers = new Headers([...site, ...Object.entries(request.headers ?? {})]);
  if (body) headers.set('content-type', 'application/json');
  const { size } = new Blob([body ?? '']);
  const kept = bytesKeptAlive + size <= LARGEST_KEPT_ALIVE ? size : 0;
  const { signal } = watchdog;
  bytesKeptAlive += kept;
  try {
    watchdog.wait(size / SLOWEST_UPLOAD_BYTES_A_MS);
    const keepalive = kept > 0;
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      body,
      headers,
      signal,
      keepalive,
      cache: 'no-store',
    });
    watchdog.wait();
    return { status: response.status, fields: fieldsOf(await readJson(response, watchdog)) };
  } finally {
    bytesKeptAlive -= kept;
  }
}

function answerIn({ status, fields }: Reply, { expects }: ClubRequest): unknown {
  const isOk = status < 300;
  if (isOk && Object.entries(expects).every(([name, type]) => typeof fields[name] === type)) {
    return fields;
  }
  // A proxy or a framework gives these two in its own words.
  const code = { 401: 'sign-in', 413: 'too-large' }[status] ?? fields.code;
  const reason = typeof fields.error === 'string' ? fields.error : `The answer was ${status}.`;
  if (REJECTION_STATUSES[code as RejectionCode] === status)
    throw new Rejection(code as RejectionCode, reason, fields);
  throw new Error(isOk ? 'The answer is not the club’s.' : reason);
}

async function exchange(
  request: ClubRequest,
  source: ClubHeaders | undefined,
  watchdog: Watchdog,
): Promise<unknown> {
  const headersOf = async (isStale: boolean): Promise<Headers> =>
    new Headers(typeof source === 'function' ? await source(isStale) : source);
  const first = await headersOf(false);
  const reply = await send(request, first, watchdog);
  const fresh = [401, 403].includes(reply.status) ? await headersOf(true) : first;
  const isChanged = [...fresh].join() !== [...first].join();
  return answerIn(isChanged ? await send(request, fresh, watchdog) : reply, request);
}

/** One request, which always ends: neither a server nor a site's `headers` can make it hang. */
export function ask<Answer>(request: ClubRequest, headers?: ClubHeaders): Promise<Answer> {
  const watchdog = new Watchdog();
  const { signal } = watchdog;
  return new Promise<Answer>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    watchdog.wait();
    exchange(request, headers, watchdog).then((answer) => resolve(answer as Answer), reject);
  }).finally(() => watchdog.stop());
}

export const codeOf = (failure: unknown): RejectionCode | undefined =>
  failure instanceof Rejection ? failure.code : undefined;
