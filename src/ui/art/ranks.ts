/**
 * Ranks as pen strokes, about 20 units wide and 28 high. Fonts differ too much from one device to
 * the next for a strip this tight: some hang a J or a Q under the next card.
 */
export const RANK_STROKES: Record<string, string> = {
  A: 'M0 28 11 0 22 28M4 20H18',
  2: 'M1 6C3-3 19-2 19 8 19 15 6 20 1 28H20',
  3: 'M2 0H18L9 11c14-1 14 17 0 17q-6 0-8-4',
  4: 'M15 28V0L0 20H21',
  5: 'M18 0H4L2 13C9 8 20 10 20 19S6 32 1 24',
  6: 'M15 0Q2 4 1 19a9.5 9 0 1 0 0-.1',
  7: 'M1 0H20L8 28',
  8: 'M10 12.5a7.5 6.2 0 1 1 .1 0 9.5 7.8 0 1 1-.1 0',
  9: 'M6 28Q19 24 20 9a9.5 9 0 1 0 0 .1',
  T: 'M0 4 6 0V28M26 0c-12 0-12 28 0 28s12-28 0-28',
  J: 'M16 0V19c0 12-15 11-16 2',
  Q: 'M12 0C-4 0-4 28 12 28S28 0 12 0M14 19l10 10',
  K: 'M2 0V28M19 0 2 17M9 11 20 28',
};
