// What the organiser's desk asks. It is no part of the protocol, and may change in any release.
import { Readable } from 'node:stream';
import { Hono } from 'hono';
import { Rejection } from '../../../src/club/protocol.js';
import { DESK_HEADER } from '../../desk/answers.js';
import type { Club } from '../context.js';
import { backUp } from '../database/backup.js';
import { act } from '../organiser/actions.js';
import { tableCsv } from '../organiser/csv.js';
import { isDeskKey } from '../organiser/desk-key.js';
import { clubView, playersView, playerView, tableView } from '../organiser/views.js';
import { readJson } from './requests.js';

const LARGEST_ACTION = 200_000;

export const deskRoutes = (club: Club): Hono =>
  new Hono()
    .use('/desk-data', async ({ req }, next) => {
      if (await isDeskKey(club.db, req.header(DESK_HEADER))) return next();
      throw new Rejection('sign-in', "This is not the desk's link, or it has been replaced.");
    })
    .get('/desk-data', async (context) => {
      const query = context.req.query();
      switch (query.view) {
        case 'club':
          return context.json(await clubView(club));
        case 'table':
          return context.json(await tableView(club, query));
        case 'players':
          return context.json(await playersView(club, query));
        case 'player':
          return context.json(await playerView(club, query));
        case 'csv':
          context.header('content-type', 'text/csv; charset=utf-8');
          return context.body(await tableCsv(club, query));
        case 'backup':
          context.header('content-type', 'application/gzip');
          return context.body(Readable.toWeb(backUp(club.settings)));
        default:
          throw new Rejection('route', 'The desk has no such view.');
      }
    })
    .post('/desk-data', async (context) =>
      context.json((await act(club, await readJson(context, LARGEST_ACTION))) ?? {}),
    );
