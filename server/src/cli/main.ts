#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { version } from '../../../package.json';
import { restore } from '../database/backup.js';
import type { Db } from '../database/connection.js';
import { openDatabase, sqliteFileIn } from '../database/open.js';
import { openClub } from '../index.js';
import { newDeskKey } from '../organiser/desk-key.js';
import { readSettings, type Settings } from '../settings.js';
import { HELP, readFlags, type Command } from './flags.js';
import { visitorReader } from './proxies.js';

/** How long a request that is under way may take once the server is told to stop. */
const GRACE_MS = 5000;

function addressOf(host: string, port: number): string {
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

const deskLinkText = (address: string, key: string): string =>
  `The organiser's desk is at ${address}desk#${key}\n` +
  'Keep that link, and keep it secret. It is not shown again.';

async function serve(command: Command): Promise<void> {
  const { options, host, port } = command;
  const visitorOf = visitorReader(command);
  const club = await openClub(options);
  const server = createAdaptorServer({
    fetch: (request, { incoming }) =>
      club.fetch(request, visitorOf(request.headers, incoming.socket.remoteAddress ?? '')),
  }) as Server;
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await club.close();
    throw error;
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      server.close(() => void club.close().then(() => process.exit()));
      setTimeout(() => server.closeAllConnections(), GRACE_MS);
    });
  }

  const address = addressOf(host, (server.address() as AddressInfo).port);
  const key = await club.firstDeskKey();
  const desk = key
    ? deskLinkText(address, key)
    : "If you have lost the desk's link, run this command again with --new-desk-link.";
  const { timeZone, guests } = readSettings(options);
  const terms = `Its days are those of ${timeZone}. ${guests ? 'Anyone may' : 'Guests may not'} post.`;
  console.log(`The club is at ${address}\n${terms}\n${desk}`);
}

async function withDatabase(settings: Settings, work: (db: Db) => Promise<string>): Promise<void> {
  const db = await openDatabase(settings);
  console.log(await work(db).finally(() => db.destroy()));
}

async function run(command: Command): Promise<void> {
  const { task, backup, options, host, port } = command;
  if (task === 'help') return console.log(HELP);
  if (task === 'version') return console.log(version);
  if (task === 'serve' && !backup) return serve(command);

  const settings = readSettings(options);
  if (backup) {
    if (!existsSync(backup)) throw new Error(`There is no file ${backup}.`);
    return withDatabase(settings, async (db) => {
      await restore(db, backup);
      return `Restored ${backup}. Start the club as usual.`;
    });
  }
  if (!settings.database && !existsSync(sqliteFileIn(settings.data))) {
    throw new Error(`There is no club in ${settings.data}. Give the --data that it runs with.`);
  }
  return withDatabase(settings, async (db) =>
    deskLinkText(addressOf(host, port), await newDeskKey(db)),
  );
}

try {
  await run(readFlags(process.argv.slice(2), process.env));
} catch (error) {
  console.error(`golf-club: ${(error as Error).message}\nRun golf-club --help for its flags.`);
  process.exitCode = 1;
}
