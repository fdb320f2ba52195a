import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Board } from './board.js';
import { ScoreFile } from './score-file.js';
import { serveBoard } from './server.js';
import type { Club } from './types.js';

const CLUB: Club = {
  series: 'Harbour Golf',
  timeZone: 'Europe/London',
  firstDate: '2026-01-01',
  rule: 'standard',
  difficulty: 'weekly',
};

const { PORT = 8617, SCORES = fileURLToPath(new URL('../scores.jsonl', import.meta.url)) } =
  process.env;

const server = serveBoard(new Board(CLUB, new ScoreFile(SCORES)));

server.listen(Number(PORT), '127.0.0.1', () => {
  const { address, port } = server.address() as AddressInfo;
  console.log(`The leaderboard is at http://${address}:${port}/ and its scores are in ${SCORES}`);
});
