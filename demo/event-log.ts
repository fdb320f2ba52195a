import type { GolfSolitaireEventMap as Events } from 'golf-solitaire';
import { create, find } from './dom.js';

const LONGEST_LOG = 60;

const SUMMARIES: { [Type in keyof Events]: (detail: Events[Type]['detail']) => string } = {
  'hole-start': ({ deal, hole, holes }) => `Deal ${deal}${holes > 1 ? `, hole ${hole}` : ''}`,
  'first-move': ({ deal }) => `Began deal ${deal}`,
  'score-change': ({ score, stockLeft }) => `Score ${score}, flips left ${stockLeft}`,
  'hole-complete': ({ score, cardsLeft }) => `Score ${score}, cards left ${cardsLeft}`,
  'round-complete': ({ strokes, par }) => `Strokes ${strokes}, par ${par}`,
  'golf-error': ({ message }) => message,
  'golf-share': ({ text }) => text.split('\n')[0],
  'screen-change': ({ screen }) => `Showing: ${screen}`,
  'puzzle-answer': ({ correct, cost }) => (correct ? 'Correct' : `Gave away ${cost.toFixed(1)}`),
  'data-change': ({ holes, streak }) => `Holes ${holes}, streak ${streak}`,
};

const log = find('#log');

const listFields = (detail: object): string =>
  Object.entries(detail)
    .map(([name, value]) => `${name}: ${JSON.stringify(value, null, 1).replace(/\n */g, ' ')}`)
    .join('\n');

function record<Type extends keyof Events>(type: Type, detail: Events[Type]['detail']): void {
  const summary = create('summary', {}, create('code', {}, type), ' ', SUMMARIES[type](detail));
  const data = create('pre', {}, listFields(detail));
  log.prepend(create('li', { className: type }, create('details', {}, summary, data)));
  log.children[LONGEST_LOG]?.remove();
}

/** Lists the game's events, newest first. */
export function logEvents(): void {
  for (const type of Object.keys(SUMMARIES) as (keyof Events)[]) {
    document.addEventListener(type, ({ detail }) => record(type, detail));
  }
}
