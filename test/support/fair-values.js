// Reads test/data/fair-values.tsv: plays of deals, with the exact expected strokes of each legal
// move. The caddie's numbers were fitted to other deals than these. Used in pages and in Node.

const moveOf = (letter) => (letter === 'f' ? 'flip' : Number(letter));

/** A cell such as "3=8.956 f=9.128". It is empty where the move was forced, but for the first. */
const valuesOf = (cell) =>
  cell ? new Map(cell.split(' ').map((text) => [moveOf(text[0]), Number(text.slice(2))])) : null;

/** Each deal is played five times: with its own stock, and with four reshuffles of the hidden cards. */
export function readFairValues(text, dealOf) {
  const [, ...lines] = text.trim().split(/\r?\n/);
  return lines.map((line) => {
    const [rule, number, stock, moves, values] = line.split('\t');
    return {
      rule,
      deal: { ...dealOf(Number(number)), stock: stock.match(/../g) },
      moves: [...moves].map(moveOf),
      values: values.split('|').map(valuesOf),
    };
  });
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** Holds `advise` against the plays. A cost is a move's strokes less those of the best move. */
export function measureAccuracy(plays, advise) {
  const [losses, openingErrors, costs] = [[], [], []];
  for (const { deal, rule, moves, values } of plays) {
    let loss = 0;
    moves.forEach((played, at) => {
      const advice = advise(deal, rule, moves.slice(0, at));
      if (!values[at]) return;
      const best = Math.min(...values[at].values());
      loss += values[at].get(advice[0].move) - best;
      if (at === 0) openingErrors.push(advice[0].strokes - best);
      for (const { move, strokes } of advice) {
        const [given, exact] = [strokes - advice[0].strokes, values[at].get(move) - best];
        costs.push({ given, exact, wasPlayed: move === played });
      }
    });
    losses.push(loss);
  }
  return {
    loss: mean(losses),
    openingError: mean(openingErrors.map(Math.abs)),
    openingBias: mean(openingErrors),
    costs,
  };
}

/** How often a mark, which is a cost of half a stroke or more, is false, and how often one is due. */
export function countMarks(costs) {
  const isMarked = ({ given }) => given >= 0.5;
  const marked = costs.filter(isMarked);
  const costly = costs.filter(({ exact }) => exact >= 1);
  return {
    marked: marked.length,
    falselyMarked: marked.filter(({ exact }) => exact < 0.15).length,
    costly: costly.length,
    costlyMarked: costly.filter(isMarked).length,
  };
}
