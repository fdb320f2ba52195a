import type { TemplateResult } from 'lit';
import type { ScreenOf } from '../screen.js';
import type { Actions, View } from '../view.js';
import { sheet } from './controls.js';

export function archiveScreen(
  view: View,
  actions: Actions,
  screen: ScreenOf<'archive'>,
): TemplateResult {
  return sheet(view, actions, view.words.say('archive'), screen.month);
}
