/**
 * Ranks as pen strokes, about 20 units wide and 28 high, in relative commands only. Fonts differ too
 * much from one device to the next for a strip this tight: some hang a J or a Q under the next card.
 */
export const RANK_STROKES: Record<string, string> = {
  A: 'm0 28 11-28 11 28m-18-8h14',
  2: 'm1 6c2-9 18-8 18 2 0 7-13 12-18 20h19',
  3: 'm2 0h16l-9 11c14-1 14 17 0 17q-6 0-8-4',
  4: 'm15 28v-28l-15 20h21',
  5: 'm18 0h-14l-2 13c7-5 18-3 18 6s-14 13-19 5',
  6: 'm15 0q-13 4-14 19a9.5 9 0 1 0 0-.1',
  7: 'm1 0h19l-12 28',
  8: 'm10 12.5a7.5 6.2 0 1 1 .1 0 9.5 7.8 0 1 1-.1 0',
  9: 'm6 28q13-4 14-19a9.5 9 0 1 0 0 .1',
  T: 'm0 4 6-4v28m20-28c-12 0-12 28 0 28s12-28 0-28',
  J: 'm16 0v19c0 12-15 11-16 2',
  Q: 'm12 0c-16 0-16 28 0 28s16-28 0-28m2 19l10 10',
  K: 'm2 0v28m17-28-17 17m7-6 11 17',
};
