/** Hints, the caddie's advice and its verdict. */
export const CADDIE = {
  /** These two are the `{move}` of other messages, which put it after a colon. */
  takeMove: 'take {card}',
  flipMove: 'flip',
  'hint-clear': 'Peeking finds a clear: {move}.',
  'hint-chain': 'No clear is possible, even peeking. Longest chain: {move}.',
  'hint-flip': 'No clear is possible, even peeking. Nothing fits: {move}.',
  /** Under the first hint and the first advice. One short line. */
  hintOrCaddie: 'Hint peeks at the stock. The caddie never does.',

  caddie: 'Caddie',
  thinking: 'The caddie is thinking…',
  caddieMove: 'The caddie’s move: {move}.',
  caddieSays: 'Caddie: {advice}',
  moveInColumn: '{move} in column {n}',
  givesUp: {
    one: 'That gives up {n} stroke, on average.',
    other: 'That gives up {n} strokes, on average.',
  },
  givesUpLittle: 'That gives up less than a tenth of a stroke.',
  justAsGood: 'That is just as good.',

  // Advice: one sentence, beside a marked card. It has about 70 letters' room, card names included.
  'reason-only-move': 'There is no other move.',
  mustFlip: 'Nothing fits, so flip.',
  'advice-take': 'Take the {card}.',
  'advice-clears': 'Take the {card} to clear the table.',
  /** `n` is 2 or more. */
  'advice-chain': { other: 'Take the {card}: you can take {n} in a row.' },
  'advice-bridge': 'Take the {card}, and save the {other}.',
  'advice-stranded': 'Take the {card}: it is hard to reach later.',
  'advice-frees': 'Take the {card} to get the {other} out.',
  'advice-setup': 'Take the {card}: it sets up the next flips.',
  'advice-taller': 'Take the {card} to dig into a taller column.',
  'advice-long-run': 'Take the {card}: it does best in the long run.',
  /** Two moves are equally good. */
  'advice-either': 'Take the {card} or the {other}: either will do.',
  'advice-or-flip': 'Take the {card} or flip: either will do.',
  'advice-flip': 'Flip the stock.',
  'advice-save': 'Flip, and save the {card} for later.',

  // "Why?" plays two ways on a copy of the table.
  why: 'Why?',
  caddiesWay: 'The caddie’s way',
  otherWay: 'The other way',
  yourWay: 'Your way',
  /** In a hole that someone else played. */
  playedWay: 'As played',
  watchAgain: 'Watch again',
  /** Beside a way's name, or a card. */
  worseBy: { one: '{n} stroke worse on average', other: '{n} strokes worse on average' },
  /** Of a way that does not make the best of its first card. */
  worseByAtLeast: {
    one: 'At least {n} stroke worse on average',
    other: 'At least {n} strokes worse on average',
  },
  /** When no luck is left. */
  worseForSure: { one: '{n} stroke worse', other: '{n} strokes worse' },
  /** Beside a way that leaves a card that fits. */
  stopsEarly: 'Stops, and saves cards for later',
  worseByLittle: 'Barely worse',
  asGood: 'Just as good',
  /** Before a row of cards, each with a figure such as +1.2. */
  otherMoves: 'Strokes lost by other moves:',
  flipsNow: 'Flips now',
  /** Over a made-up card beside the stock. It must not sound like a forecast. */
  supposing: 'Just suppose',
  /** Over a few cards beside the stock. The caddie has counted them, and has not peeked. */
  unseenInStock: 'Not seen yet',
  /** Under a large number. */
  cardsTaken: { one: 'card taken', other: 'cards taken' },
  /** For a screen reader. */
  supposedFlip: 'Suppose that any {rank} is flipped.',

  // The heading over the two ways. Up to three lines of 35 letters.
  'point-clears': 'The caddie’s way clears the table.',
  'point-wasted': {
    one: 'Flipping now passes up a card that you can take.',
    other: 'Flipping now passes up {n} cards that you can take.',
  },
  'point-longer': {
    one: 'The caddie’s chain takes {n} more card.',
    other: 'The caddie’s chain takes {n} more cards.',
  },
  /** `other` is a card. */
  'point-bridge': 'Save the {card}: later it can lead to the {other}.',
  /** `rank` is singular, such as King or 7. Several cards of it are left. */
  'point-bridges': 'Save the {card}: later it can help you reach the {rank}s.',
  'point-stranded': 'Few more chances to take the {card} will come, so get it out now.',
  /** `first` and `second` are ranks, such as King or 7. They are an example, and no forecast. */
  'point-setup': 'The caddie sets up a longer chain. Suppose you flip any {first}.',
  'point-setups':
    'The caddie sets up longer chains. Suppose you flip any {first}, then any {second}.',
  /** The same, where the other way takes more cards at first. */
  'point-wait': 'Leaving cards now sets up a longer chain later. Suppose you flip any {first}.',
  'point-waits':
    'Leaving cards now sets up longer chains later. Suppose you flip any {first}, then any {second}.',
  'point-taller': 'Dig into the taller column: even columns are easier to clear.',
  'point-variety': 'Leave more different ranks to take, and more flips will fit.',
  'point-same': 'Either way will do: both take the same cards, in a different order.',
  'point-tie': 'Either way will do: the caddie finds them equally good.',
  'point-catches-up':
    'Either way will do: the shorter chain leaves cards that later flips can use, so it catches up.',
  'point-later':
    'Compare what each way leaves on top: the caddie’s table pays off later, on average.',

  // In small print under the heading.
  /** Of the flip that the heading supposes: `n` of the stock's `total` cards have its rank. */
  'worth-chance': 'The chance of that is {n} in {total}.',
  /** Under a supposed flip, where the caddie leaves cards that it could take. */
  'worth-wait':
    'It need not come next: the cards left can wait for it. Used now, they link to less.',
  /** `n` is 1 or 2. `mine` and `theirs` are decimals. */
  'worth-flips': {
    one: 'On average, the caddie’s next flip takes {mine} cards, against {theirs}.',
    other: 'On average, the caddie’s next {n} flips take {mine} cards, against {theirs}.',
  },
  /** "There" is the card or rank that the heading says you can reach. */
  'worth-leads': 'Cards that lead there: {mine} if you save it, {theirs} if not.',
  'worth-later': {
    one: 'The caddie takes {n} card fewer now, but wins back more later, on average.',
    other: 'The caddie takes {n} cards fewer now, but wins back more later, on average.',
  },

  // How each way ends, on one line under its name.
  'ending-takes': { one: 'Takes {n} card', other: 'Takes {n} cards' },
  'ending-total': { one: 'Takes {n} card in all', other: 'Takes {n} cards in all' },
  'ending-nothing': 'Takes nothing',
  'ending-clears': 'Clears the table',
  'ending-leaves': { one: 'Leaves {n} card', other: 'Leaves {n} cards' },
  'ending-saves': 'Saves the {card}',
  'ending-spends': 'Uses up the {card}',
  /** The card is free, at the end of its column. */
  'ending-top': 'Leaves the {card} on top',
  'ending-frees': 'Gets the {card} out',
  /** "It" is the card that the heading names. */
  'ending-strands': {
    one: 'Leaves it, and only {n} card leads to it',
    other: 'Leaves it, and only {n} cards lead to it',
  },
  'ending-loses': 'Leaves it, and nothing leads to it',
  /** `first` and `second` are the heights of two columns, in cards. */
  'ending-columns': 'Leaves columns of {first} and {second}',
  'ending-ranks': { one: 'Leaves {n} rank to take', other: 'Leaves {n} different ranks to take' },

  // A habit is named, with no 'you', since the hole may be another's. Its cure says what to do instead.
  'habit-flipping': 'Flipping while a card fitted',
  'habit-short': 'Taking the shorter chain',
  'habit-spending': 'Taking a card worth saving',
  'habit-setup': 'Leaving little for the next flip',
  'habit-stranding': 'Leaving a hard card behind',
  'habit-shallow': 'Digging into the shorter column',
  'cure-flipping': 'Check all seven columns before you flip.',
  'cure-short': 'Count each chain to its end before you start one.',
  'cure-spending': 'Stop before a card that others will need as a bridge.',
  'cure-setup': 'Look at what you uncover: leave a chain ready for the next flip.',
  'cure-stranding': 'Given a choice, take the card that fewest others lead to.',
  'cure-shallow': 'Between equal chains, dig into the taller column.',
  /** The habit is named above. `cost` and `total` are decimals. */
  habitCost: {
    one: 'This habit came up once, and cost {cost} of the {total} strokes given away.',
    other: 'This habit came up {n} times, and cost {cost} of the {total} strokes given away.',
  },

  counter: 'Card counter',
  inStock: 'Still in the stock: {ranks}.',
  rankCount: { one: '{rank}: {n} card', other: '{rank}: {n} cards' },

  judging: 'The caddie is going over your play…',
  youAndCaddie: 'You {you}, the caddie {caddie}',
  youAndCaddieStrokes: 'Strokes: you {you}, the caddie {caddie}',
};
