import type { AddressInfo } from 'node:net';
import { Board } from './board.js';
import { serveBoard } from './server.js';

const server = serveBoard(new Board('617', 'wrap'));

server.listen(Number(process.env.PORT ?? 8617), '127.0.0.1', () => {
  const { address, port } = server.address() as AddressInfo;
  console.log(`The leaderboard is at http://${address}:${port}/`);
});
