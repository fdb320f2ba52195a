import { html, nothing } from 'lit';
import type { ClubView, PrivateLink } from '../answers.js';
import type { Desk } from '../desk.js';
import { addressOf } from '../new-links.js';
import { saveFile } from '../requests.js';
import { button, type View } from './controls.js';
import { fileNameOf, sayCount } from './words.js';

const IS_ON_THIS_COMPUTER = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

async function copy(desk: Desk, text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    desk.say(done);
  } catch {
    desk.say('This browser would not copy it. Select the link, and copy it yourself.', true);
  }
}

const select = ({ target }: Event): void => (target as HTMLInputElement).select();

export function linkField(desk: Desk, link: PrivateLink): View {
  const address = addressOf(link);
  return html`<div class="field">
    <label><bdi>${link.name}</bdi><input readonly .value=${address} @focus=${select} /></label>
    ${button('Copy', () => copy(desk, address, `Copied ${link.name}’s link.`))}
  </div>`;
}

export function newLinksView(desk: Desk, club: ClubView): View {
  const { all } = desk.links;
  if (!all.length) return nothing;
  const text = all.map((link) => `${link.name}: ${addressOf(link)}\n`).join('');
  const file = new Blob([text], { type: 'text/plain;charset=utf-8' });
  const done = (): void =>
    desk.show({
      question: {
        text: 'These links will keep working, but cannot be shown again.',
        yes: 'Hide the links',
        work: () => Promise.resolve(desk.links.forget(all.map(({ id }) => id))),
      },
    });
  return html`<section class="sheet">
    <h2>${sayCount(all.length, 'private link')} to send</h2>
    <p>
      Send each person their own. Whoever opens a link plays as that person. The links are shown
      only in this tab, but you can make a new one for anybody.
    </p>
    ${
      IS_ON_THIS_COMPUTER
        ? html`<p class="warning">
            These links start with ${location.host}, so they work only on this computer. For links
            that others can use, open the desk at the club’s public address.
          </p>`
        : nothing
    }
    <div class="buttons">
      ${button('Copy all', () => copy(desk, text, `Copied ${sayCount(all.length, 'link')}.`), 'primary')}
      ${button('Download', () => saveFile(fileNameOf(club, 'links.txt'), file))}
      ${button('Done', done)}
    </div>
    <div class="links">${all.map((link) => linkField(desk, link))}</div>
  </section>`;
}
