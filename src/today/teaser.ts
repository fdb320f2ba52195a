import { html, nothing, type TemplateResult } from 'lit';
import type { Daily } from '../play/daily/daily.js';
import type { Options } from '../play/setup/options.js';
import { playerTheme } from '../play/setup/theme.js';
import { nameOfDay } from '../shared/messages/daily-name.js';
import type { TODAY } from '../shared/messages/en/today.js';
import type { Phrases } from '../shared/messages/phrases.js';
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

export function teaser(view: TeaserView): TemplateResult {
  const { words, options, href, daily, play } = view;
  const { date, edition, strokes, streak } = view.status;
  const { say } = words;
  const progress = play ? daily.progressOn(play.journal, date) : 'unplayed';
  const chosenTheme = play && playerTheme(options, play.settings);
  const isPlayed = strokes !== null || progress === 'played';
  const label =
    strokes === null
      ? say(({ unplayed: 'play', 'under-way': 'continue', played: 'played' } as const)[progress])
      : say('strokes', { n: strokes });
  return html`<div class="box">
    <a
      class="frame"
      part="link"
      href=${href ?? nothing}
      lang=${words.locale}
      dir=${words.direction}
      data-theme=${chosenTheme ?? options.theme}
      ?data-player-theme=${!!chosenTheme}
      ?data-played=${isPlayed}
    >
      ${scene()}
      <div class="sheet">
        <div class="game">${say('title')}</div>
        <div class="name">${nameOfDay(words, daily.name, edition, date)}</div>
        <div class="about">${say('dailyAbout')}</div>
        <div class="action">
          <span>${label}</span>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 5l7 7-7 7" /></svg>
        </div>
      </div>
      ${streak ? html`<div class="streak">${say('streak', { n: streak })}</div>` : nothing}
    </a>
  </div>`;
}
