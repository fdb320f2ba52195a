import { readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { fieldsOf, Rejection } from '../club/protocol.js';
import type { Club } from './club.js';
import { PAGE_STYLES, pageOf } from './page.js';
import { readJson } from './read-json.js';
import { dayStandings, weekStandings } from './standings.js';
import { addressOf, type Visitor } from './visitor.js';

const LARGEST_SCORE = 4096;
const LARGEST_PROGRESS = 2_000_000;

export interface Call {
  club: Club;
  request: IncomingMessage;
  query: URLSearchParams;
  visitor: Visitor;
}

export interface Reply {
  status?: number;
  type: string;
  body: string | Buffer;
}

type Route = (call: Call) => Reply | Promise<Reply>;

export const json = (value: unknown, status?: number): Reply => ({
  status,
  type: 'application/json',
  body: JSON.stringify(value),
});

function signedIn({ profile }: Visitor): string {
  if (!profile) throw new Rejection('sign-in', 'Nobody is signed in.');
  return profile;
}

function checkProfile(claimed: unknown, { profile }: Visitor): void {
  if (claimed !== (profile ?? null)) throw new Rejection('profile', 'Another reader is signed in.');
}

async function postScore({ club, request, visitor }: Call): Promise<Reply> {
  club.posts.count(visitor.profile ?? addressOf(request));
  const { date, name, profile, result } = await readJson(request, LARGEST_SCORE);
  if (profile || !club.settings.allowsGuests) signedIn(visitor);
  if (profile !== undefined) checkProfile(profile, visitor);
  // Only the page's word, but it stops an honest page from posting what does not count.
  const { replay, attempt, undos, hints } = fieldsOf(result);
  if ((attempt ?? 1) !== 1) throw new Rejection('attempt', 'Only a first attempt counts.');
  if (undos || hints) throw new Rejection('helped', 'Only a hole with no undo or hint counts.');
  const { receipt, isNew } = club.board.add({ date, name, replay }, visitor);
  return json(receipt, isNew ? 201 : 200);
}

async function saveProgress({ club, request, visitor }: Call): Promise<Reply> {
  const profile = signedIn(visitor);
  club.saves.count(profile);
  const { profile: claimed, version, data } = await readJson(request, LARGEST_PROGRESS);
  if (typeof version !== 'number' || typeof data !== 'string') {
    throw new Rejection(
      'malformed',
      'Progress is {profile, version, data}: text, a number and text.',
    );
  }
  checkProfile(claimed, visitor);
  return json({ version: club.progress.save({ profile, version, data }) });
}

/** The built scripts lie beside the built server. */
const script = (name: string): [string, Route] => [
  `GET ${name}`,
  async () => ({ type: 'text/javascript', body: await readFile(new URL(name, import.meta.url)) }),
];

/** By method and the last part of the path, so a proxy may pass on its prefix or strip it. */
export const ROUTES = new Map<string, Route>([
  ['GET ', ({ club }) => ({ type: 'text/html', body: pageOf(club.settings) })],
  ['GET page.css', () => ({ type: 'text/css', body: PAGE_STYLES })],
  ...['golf-solitaire', 'golf-club'].flatMap((name) =>
    [`${name}.js`, `${name}.classic.js`].map(script),
  ),
  ['GET club', ({ club }) => json(club.settings.daily)],
  [
    'GET scores',
    ({ club, visitor, query }) =>
      json((query.has('week') ? weekStandings : dayStandings)(club, visitor, query)),
  ],
  ['POST scores', postScore],
  ['GET progress', ({ club, visitor }) => json(club.progress.load(signedIn(visitor)))],
  ['PUT progress', saveProgress],
]);
