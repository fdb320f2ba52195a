// The secret stays in the address's fragment, so that the desk can be bookmarked. It is sent only in a header.
import { fieldsOf } from '../../src/club/protocol.js';
import { DESK_HEADER, type DeskAction } from './answers.js';

export type Query = Record<string, string | number>;

/** The link is not the desk's. */
export class Locked extends Error {}

async function send(query: Query, body?: DeskAction): Promise<Response> {
  const key = /[\da-f]{32}/.exec(location.hash)?.[0] ?? '';
  const parameters = Object.entries(query).map(([name, value]) => [name, `${value}`]);
  const response = await fetch(`desk-data?${new URLSearchParams(parameters)}`, {
    method: body ? 'POST' : 'GET',
    headers: { [DESK_HEADER]: key, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new Error('The club’s server did not answer. Check that it is running, and try again.');
  });
  if (response.ok) return response;
  const { error, code } = fieldsOf(await response.json().catch(() => undefined));
  if (code === 'sign-in') throw new Locked();
  throw new Error(typeof error === 'string' ? error : `The server answered ${response.status}.`);
}

export const view = async <View>(query: Query): Promise<View> =>
  (await send(query)).json() as Promise<View>;

export const act = async <Answer>(action: DeskAction): Promise<Answer> =>
  (await send({}, action)).json() as Promise<Answer>;

export function saveFile(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const download = async (name: string, query: Query): Promise<void> =>
  saveFile(name, await (await send(query)).blob());
