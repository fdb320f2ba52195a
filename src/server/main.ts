#!/usr/bin/env node
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { openClub } from './club.js';
import { serveClub } from './server.js';
import { HELP, readSettings, type Settings } from './settings.js';

async function start(settings: Settings): Promise<void> {
  const server = serveClub(await openClub(settings)).listen(settings.port, '127.0.0.1');
  await once(server, 'listening');
  const { address, port } = server.address() as AddressInfo;
  console.log(
    `The leaderboard is at http://${address}:${port}/ and its scores are in ${settings.scoresFile}`,
  );
}

try {
  const settings = readSettings(process.argv.slice(2), process.env);
  if (settings) await start(settings);
  else console.log(HELP);
} catch (error) {
  console.error(`golf-club: ${(error as Error).message}\nRun golf-club --help for its flags.`);
  process.exitCode = 1;
}
