import { advise, deal, scoreHole, solve } from '../../dist/engine.js';

const RANKS = 'A23456789TJQK';

/** What may be played on a King and on an Ace. The built engine does not export its rules. */
const ENDS = {
  'king-stop': { K: '', A: '2' },
  standard: { K: 'Q', A: '2' },
  'ace-on-king': { K: 'QA', A: '2' },
  wrap: { K: 'QA', A: '2K' },
};

const fits = (rule, [waste], [card]) =>
  ENDS[rule][waste]?.includes(card) ?? Math.abs(RANKS.indexOf(waste) - RANKS.indexOf(card)) === 1;

/** Of chains that are as long, the one furthest left. */
function longestChain(rule, columns, waste) {
  let longest = [];
  columns.forEach((cards, column) => {
    if (!cards.length || !fits(rule, waste, cards.at(-1))) return;
    const card = cards.pop();
    const chain = [column, ...longestChain(rule, columns, card)];
    cards.push(card);
    if (chain.length > longest.length) longest = chain;
  });
  return longest;
}

function playLongestChains({ columns, stock }, rule) {
  const table = columns.map((cards) => [...cards]);
  const moves = [];
  for (const waste of stock) {
    if (waste !== stock[0]) moves.push('flip');
    for (const column of longestChain(rule, table, waste)) {
      table[column].pop();
      moves.push(column);
    }
    if (!table.flat().length) break;
  }
  return moves;
}

function followAdvice(cards, rule) {
  const moves = [];
  for (let best; ([best] = advise(cards, rule, moves)).length;) moves.push(best.move);
  return moves;
}

const PLAYERS = {
  'Longest chain': playLongestChains,
  Caddie: followAdvice,
  'Solver, seeing the stock': (cards, rule) => solve(cards, rule).moves,
};

/** The mean strokes with its standard error, and the share of clears. */
function summarise(scores) {
  const meanOf = (of) => scores.reduce((sum, strokes) => sum + of(strokes), 0) / scores.length;
  const mean = meanOf((strokes) => strokes);
  const error = Math.sqrt(meanOf((strokes) => (strokes - mean) ** 2) / scores.length);
  const clears = meanOf((strokes) => Number(strokes <= 0));
  return `${mean.toFixed(1)} ± ${error.toFixed(1)}, ${(100 * clears).toFixed(0)}%`;
}

/** Prints the table in docs/reference/solver.md. */
export function reportScores(deals) {
  console.log(`Deals 1 to ${deals}: mean strokes ± standard error, and the share of clears.`);
  console.log(`| Rule | ${Object.keys(PLAYERS).join(' | ')} |`);
  for (const rule of Object.keys(ENDS)) {
    const cells = Object.values(PLAYERS).map((play) => {
      const scores = Array.from({ length: deals }, (_, at) => {
        const cards = deal(at + 1);
        const score = scoreHole({ deal: cards, rule, moves: play(cards, rule), seconds: 0 });
        if (!score.over) throw new Error(`Deal ${at + 1} under ${rule} was left unfinished.`);
        return score.strokes;
      });
      return summarise(scores);
    });
    console.log(`| \`${rule}\` | ${cells.join(' | ')} |`);
  }
}
