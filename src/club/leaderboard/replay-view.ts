import { html, type TemplateResult } from 'lit';
import type { GameStatus } from '../../golf-solitaire.js';
import type { Standing } from '../protocol.js';
import type { ClubWords } from '../words.js';

/** The page listens for its own game, not for this one. */
const keepInside = (event: CustomEvent): void => event.stopPropagation();

/** Another player's hole, in a game of its own, so that the reader's is not disturbed. */
export function replayView(
  { say, number, day }: ClubWords,
  { options, language, playerTheme }: GameStatus,
  standing: Standing,
  date: string,
  closed: () => void,
): TemplateResult {
  const inherited = options.disabled.filter(
    (feature) => feature === 'scenery' || feature === 'sound',
  );
  return html`<dialog part="replay" aria-labelledby="player" @close=${closed}>
    <form class="band" method="dialog">
      <h2 id="player">
        <bdi>${standing.name}</bdi
        ><small>${day(date)} · ${say('strokes')} ${number(standing.strokes)}</small>
      </h2>
      <button>${say('close')}</button>
    </form>
    <golf-solitaire
      lang=${language}
      .theme=${playerTheme ?? options.theme}
      .disable=${['storage', 'share', 'fullscreen', ...inherited].join(' ')}
      .replay=${standing.replay}
      at="0"
      @screen-change=${keepInside}
      @golf-error=${keepInside}
    ></golf-solitaire>
  </dialog>`;
}
