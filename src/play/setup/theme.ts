// Who decides between dark and light: the page, or the player.
import type { Settings } from '../journal/facts.js';
import type { Options, Theme } from './options.js';

/** The player's choice, if the page leaves them one and it is not the page's own theme. */
export const playerTheme = (
  { theme, isThemeFixed }: Pick<Options, 'theme' | 'isThemeFixed'>,
  settings: Settings,
): Theme | undefined => (isThemeFixed || settings.theme === theme ? undefined : settings.theme);
