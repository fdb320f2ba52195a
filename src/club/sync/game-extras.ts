// What is asked inside the game, since on a phone this element is out of sight from there.
import type { Extras, Question } from '../../golf-solitaire.js';
import type { ClubWords, MessageKey } from '../words.js';
import type { Syncer } from './syncer.js';

function questionOf({ say }: ClubWords, syncer: Syncer, changed: () => void): Question | undefined {
  const { player, guestPlay, erasure } = syncer;
  const ask = (text: MessageKey, answers: [MessageKey, () => unknown][]): Question => ({
    text: say(text),
    answers: answers.map(([label, act]) => ({
      label: say(label),
      press: () => {
        act();
        changed();
      },
    })),
  });
  if (erasure === 'erasing') return ask(erasure, []);
  if (erasure) return ask(erasure, [['close', () => (syncer.erasure = undefined)]]);
  if (player.isAsked) {
    return ask('whoIsPlaying', [
      ['itIsMe', () => player.answer(true)],
      ['playAsGuest', () => player.answer(false)],
    ]);
  }
  if (player.isInterrupted && player.news) {
    return ask(player.news, [['continue', () => player.acknowledge()]]);
  }
  if (guestPlay.offer?.profile !== player.profile) return undefined;
  return ask(guestPlay.offer.play.hasToday ? 'guestDaily' : 'guestPlay', [
    ['addIt', () => syncer.answerOffer(true)],
    ['leaveIt', () => syncer.answerOffer(false)],
  ]);
}

export function extrasOf(words: ClubWords, syncer: Syncer, changed: () => void): Extras {
  const { profile } = syncer.player;
  const question = questionOf(words, syncer, changed);
  if (!profile) return { question };
  const erase = (): void => void syncer.erase(profile);
  return { question, reset: { question: words.say('eraseEverywhere'), erase } };
}
