import type { Daily } from '../play/daily/daily.js';
import type { Options } from '../play/setup/options.js';
import { playerTheme } from '../play/setup/theme.js';
import { nameOfDay } from '../shared/messages/daily-name.js';
import type { TODAY } from '../shared/messages/en/today.js';
import type { Phrases } from '../shared/messages/phrases.js';
import { div, path, picture } from './dom.js';
import { scene } from './scene.js';
import type { TodayStatus } from './status.js';
import type { ReadersPlay } from './stored-play.js';

export interface TeaserView {
  words: Phrases<keyof typeof TODAY>;
  options: Options;
  href?: string;
  daily: Daily;
  play?: ReadersPlay;
  status: TodayStatus;
}

const LABELS = { unplayed: 'play', 'under-way': 'continue', played: 'played' } as const;

/** The link. It is made once, and then only its words and attributes change. */
export class Teaser {
  readonly #link = document.createElement('a');
  readonly #game = div('game');
  readonly #name = div('name');
  readonly #about = div('about');
  readonly #label = div('label');
  readonly #streak = div('streak');

  constructor(root: ParentNode) {
    const action = div('action', this.#label, picture('arrow', '24 24', path('', 'M9 5l7 7-7 7')));
    const sheet = div('sheet', this.#game, this.#name, this.#about, action);
    this.#link.className = 'frame';
    this.#link.part.add('link');
    this.#link.append(scene(), sheet, this.#streak);
    root.append(div('box', this.#link));
  }

  show({ words, options, href, daily, play, status }: TeaserView): void {
    const { date, edition, strokes, streak } = status;
    const { say } = words;
    const progress = play ? daily.progressOn(play.journal, date) : 'unplayed';
    this.#game.textContent = say('title');
    this.#name.textContent = nameOfDay(words, daily.name, edition, date);
    this.#about.textContent = say('dailyAbout');
    this.#label.textContent =
      strokes === null ? say(LABELS[progress]) : say('strokes', { n: strokes });
    this.#streak.textContent = streak ? say('streak', { n: streak }) : '';

    const link = this.#link;
    const chosenTheme = play && playerTheme(options, play.settings);
    link.lang = words.locale;
    link.dir = words.direction;
    link.dataset.theme = chosenTheme ?? options.theme;
    link.toggleAttribute('data-player-theme', !!chosenTheme);
    link.toggleAttribute('data-played', strokes !== null || progress === 'played');
    if (href) link.href = href;
    else link.removeAttribute('href');
  }
}
