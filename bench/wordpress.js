// Reading a board from the WordPress plugin, with a year of scores behind it and with only its own.
// It starts the site that test/wordpress uses, and needs the same packages.
import assert from 'node:assert/strict';
import { block, boardOf, installPlugin, person } from '../test/support/wordpress/http.js';
import { startWordPress } from '../test/support/wordpress/server.js';
import { inTurn, report, reportRatio } from './support/figures.js';

const ROUNDS = Number(process.env.ROUNDS ?? 100);
const SCORES_A_DAY = 1000;
const [MONDAY, SUNDAY] = ['2027-02-22', '2027-02-28'];
const REPLAY = 'g1-s-1187424116-60-ff53321f5f61654621f5413f20f5332ff4646f2410ff0f00';

/** A site with full boards on some days up to Sunday. Resolves to a function that times one read. */
async function siteWith(days) {
  const site = await startWordPress();
  const admin = await person(site, 'admin');
  await installPlugin(admin);
  const board = boardOf(await admin.publish(block({ series: 'Harbour', leaderboard: 'on' })));
  const day = `'${SUNDAY}' - INTERVAL (${days} - days.seq) DAY`;
  site.sql(`INSERT INTO wp_golf_solitaire_players (id, name, name_key)
      SELECT MD5(seq), CONCAT('Player ', seq), MD5(seq) FROM seq_1_to_${SCORES_A_DAY};
    INSERT INTO wp_golf_solitaire_days
      SELECT MD5('harbour'), ${day}, 1, 'standard', 'any' FROM seq_1_to_${days} days;
    INSERT INTO wp_golf_solitaire_player_scores
        (series_id, day, player_id, deal, rule, strokes, replay, key_hash, posted)
      SELECT MD5('harbour'), ${day}, MD5(players.seq), 1, 'standard', (players.seq * days.seq) % 23, '${REPLAY}', '', NOW()
      FROM seq_1_to_${days} days, seq_1_to_${SCORES_A_DAY} players ORDER BY days.seq`);
  site.setClock(`${SUNDAY}T12:00:00Z`);
  const guest = await person(site);
  async function timeRead(query) {
    const start = performance.now();
    const { count } = await guest.send('GET', `${board}&top=10&${query}`);
    assert.equal(count, SCORES_A_DAY);
    return performance.now() - start;
  }
  return { timeRead, stop: site.stop };
}

const year = await siteWith(365);
for (const [name, days, query] of [
  ['day', 1, `date=${SUNDAY}`],
  ['week', 7, `week=${MONDAY}`],
  ['season', 28, `season=${SUNDAY}`],
]) {
  const alone = await siteWith(days);
  const read = (rounds) => inTurn([year, alone], rounds, ({ timeRead }) => timeRead(query));
  // Each of PHP's workers starts cold.
  await read(8);
  const [behindYear, byItself] = await read(ROUNDS);
  report(`A ${name}'s board, with a year of 1,000 scores a day`, behindYear, 0.95);
  report(`A ${name}'s board, with only that ${name}'s`, byItself, 0.95);
  reportRatio(`A ${name}'s board, the one over the other`, behindYear, byItself, 0.5, 2);
  alone.stop();
}
year.stop();
