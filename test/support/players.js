// Simulated players, honest and not, for benchmarks and for the trial of `judgePlayer`.
// They use only what the built engine exports, which is passed in.

const RANKS = 'A23456789TJQK';

/** What may be played on a King and on an Ace. The built engine does not export its rules. */
const ENDS = {
  'king-stop': { K: '', A: '2' },
  standard: { K: 'Q', A: '2' },
  'ace-on-king': { K: 'QA', A: '2' },
  wrap: { K: 'QA', A: '2K' },
};

export const RULES = Object.keys(ENDS);

const fits = (rule, [waste], [card]) =>
  ENDS[rule][waste]?.includes(card) ?? Math.abs(RANKS.indexOf(waste) - RANKS.indexOf(card)) === 1;

const takesOn = ({ rule, columns, waste }) =>
  [...columns.keys()].filter((at) => columns[at].length && fits(rule, waste, columns[at].at(-1)));

function after(table, move) {
  const { columns, stock } = table;
  const moves = [...table.moves, move];
  if (move === 'flip') return { ...table, moves, waste: stock[0], stock: stock.slice(1) };
  const shorter = columns.with(move, columns[move].slice(0, -1));
  return { ...table, moves, waste: columns[move].at(-1), columns: shorter };
}

/** Of chains that are as long, the one furthest left. */
const longestChain = (table) =>
  takesOn(table)
    .map((column) => [column, ...longestChain(after(table, column))])
    .reduce((longest, chain) => (chain.length > longest.length ? chain : longest), []);

/** Numbers from 0 up to 1, the same for the same seed. */
export function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

// A player is given the table, and `{advice, solution, random}`, and returns a move.

export const anyCard = (table, { random }) => {
  const takes = takesOn(table);
  return takes[Math.floor(random() * takes.length)] ?? 'flip';
};

export const longest = (table) => longestChain(table)[0] ?? 'flip';

export const caddie = (table, { advice }) => advice(table)[0].move;

export const solver = (table, { solution }) => solution[table.moves.length];

/** Finds the caddie's move with this chance, and otherwise plays as `other` does. */
export const sometimesRight = (chance, other) => (table, help) =>
  (help.random() < chance ? caddie : other)(table, help);

/** Values each move as the caddie does, but is out by up to this many strokes either way. */
export const misjudging =
  (error) =>
  (table, { advice, random }) =>
    advice(table)
      .map(({ move, strokes }) => ({ move, strokes: strokes + error * (2 * random() - 1) }))
      .sort((a, b) => a.strokes - b.strokes)[0].move;

/** Copies the solver for so many moves, and then plays as `other` does. */
export const solverFor = (moves, other) => (table, help) =>
  (table.moves.length < moves ? solver : other)(table, help);

/** Each player's replay of a deal. They play flip by flip, so that the caddie's work is shared. */
export function replaysOf({ advise, solve }, deal, rule, players) {
  const help = {
    advice: ({ moves }) => advise(deal, rule, moves),
    solution: solve(deal, rule).moves,
    random: randomFrom(deal.number),
  };
  const [waste, ...stock] = deal.stock;
  const playTurn = (player, table) => {
    const canFlip = table.stock.length && table.columns.flat().length;
    if (!takesOn(table).length) return canFlip ? after(table, 'flip') : table;
    const move = player(table, help);
    if (move !== 'flip') return playTurn(player, after(table, move));
    return canFlip ? after(table, move) : table;
  };
  const tables = deal.stock.reduce(
    (tables) => tables.map((table, at) => playTurn(players[at], table)),
    players.map(() => ({ rule, columns: deal.columns, waste, stock, moves: [] })),
  );
  return tables.map(
    ({ moves }) => `g1-${rule[0]}-${deal.number}-60-${moves.map((move) => `${move}`[0]).join('')}`,
  );
}
