import { readShareLink } from '../src/play/links/share-link.js';
import { find } from './dom.js';
import { control } from './form.js';

/**
 * A link shared from the preview leads back here. It would outrank the preview's attributes, so
 * its game goes into the form, and the link out of the address.
 */
export function adoptSharedLink(): void {
  const link = readShareLink(location.href);
  if (!link) return;
  history.replaceState(null, '', location.pathname);
  if (link.problem) return;
  const { mode = 'single', rule = 'standard', scoring = 'golf', deals, seed = '' } = link.choices;
  control('mode').value = mode;
  control('rule').value = rule;
  control('scoring').value = scoring;
  control('difficulty').value = link.choices.difficulty ?? 'any';
  control('deals').checked = deals === 'winnable';
  find<HTMLInputElement>(mode === 'daily' ? '#date' : '#seed').value = seed;
}
