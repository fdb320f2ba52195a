// Judges the players of the Standings tab in the background, and marks those whose holes show help.
import { judgeField, type Verdict } from '../../server/desk/judging.js';
import { LEAST_HOLES } from '../../src/shared/fair-play.js';
import { __, _n, make, sprintf } from './page.js';

/** As admin/fair-play.php writes it. `holes` has each day's replay, oldest first. */
interface Player {
  id: string;
  name: string;
  place: number;
  address: string;
  holes: Record<string, string>;
}

type Marks = Map<string, Verdict>;

const labelOf = ({ flag }: Verdict): string =>
  flag === 'knew-the-stock'
    ? __('knew the stock?', 'golf-solitaire')
    : __('followed the caddie?', 'golf-solitaire');

function evidenceOf({ name }: Player, { flag, replays, among }: Verdict): string {
  const sentence =
    flag === 'knew-the-stock'
      ? /* translators: 1: how many holes, 2: out of how many, 3: a player's name. */
        __(
          'In %1$d of %2$d holes in a row, %3$s made the best score possible, or came close with far more luck than the cards give. That is very unlikely without knowing the order of the stock.',
          'golf-solitaire',
        )
      : /* translators: 1: how many holes, 2: out of how many, 3: a player's name. */
        __(
          'In %1$d of %2$d holes in a row, %3$s played the caddie’s move at almost every turn.',
          'golf-solitaire',
        );
  return sprintf(sentence, replays.length, among, name);
}

function report(player: Player, mark: Verdict): HTMLElement {
  const buttons = Object.entries(player.holes)
    .filter(([, replay]) => mark.replays.includes(replay))
    .map(([day, replay]) =>
      make(
        'button',
        { class: 'button-link', 'data-replay': replay, 'data-title': `${player.name}, ${day}` },
        day,
      ),
    );
  return make(
    'article',
    {},
    make('p', {}, evidenceOf(player, mark)),
    make('div', { class: 'golf-row' }, __('Replays:', 'golf-solitaire'), ...buttons),
    /* translators: %s: a player's name. */
    make(
      'a',
      { href: player.address },
      sprintf(__('Ban or erase %s', 'golf-solitaire'), player.name),
    ),
  );
}

function summaryOf(marked: number): string {
  if (!marked) {
    return __('Nobody is marked. A player is judged once they have five holes.', 'golf-solitaire');
  }
  /* translators: %d: how many players. */
  const sentence = _n(
    '%d player is marked. A mark is a reason to look at the replays, not proof.',
    '%d players are marked. A mark is a reason to look at the replays, not proof.',
    marked,
    'golf-solitaire',
  );
  return sprintf(sentence, marked);
}

function showMarks(section: HTMLElement, players: Player[], marks: Marks): void {
  for (const old of document.querySelectorAll(
    '.golf-fair-play article, [data-player] .golf-marked',
  ))
    old.remove();
  for (const player of players) {
    const mark = marks.get(player.id);
    if (!mark) continue;
    section.append(report(player, mark));
    const tag = make('span', { class: 'golf-tag golf-marked' }, labelOf(mark));
    document.querySelector(`[data-player="${player.id}"]`)?.append(' ', tag);
  }
}

/** The kind of notice that names the winners, and its caveat. */
function caveatOf(winners: Player[], marks: Marks, isFinal: boolean): [string, string] {
  const marked = winners.filter(({ id }) => marks.has(id)).map(({ name }) => name);
  if (marked.length) {
    /* translators: %s: one name, or a list of names. */
    const sentence = __('Fair play has marked %s. Look at the replays first.', 'golf-solitaire');
    return ['warning', sprintf(sentence, marked.join(', '))];
  }
  if (!isFinal) return ['info', __('Fair play is not checked yet.', 'golf-solitaire')];
  return winners.some(({ holes }) => Object.keys(holes).length < LEAST_HOLES)
    ? ['info', __('There are too few holes to check fair play.', 'golf-solitaire')]
    : ['success', ''];
}

function qualifyWinners(players: Player[], marks: Marks, isFinal: boolean): void {
  const notice = document.querySelector('.golf-winners');
  if (!notice) return;
  const [kind, caveat] = caveatOf(
    players.filter(({ place }) => place === 1),
    marks,
    isFinal,
  );
  notice.className = notice.className.replace(/notice-\w+/, `notice-${kind}`);
  notice.querySelector('strong')!.textContent = caveat;
}

/** A worker must come from the page's own origin, and a site may serve its plugins from a CDN. */
function startWorker(address: string): Worker {
  const source = `importScripts(${JSON.stringify(address)})`;
  return new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
}

export async function judgeTable(section: HTMLElement): Promise<void> {
  const players = JSON.parse(section.dataset.players!) as Player[];
  const status = section.querySelector('[role=status]')!;
  const bar = section.querySelector('progress')!;
  const worker = startWorker(section.dataset.worker!);
  status.textContent = __(
    'Looking through the replays. If you leave this page, it goes on from here next time.',
    'golf-solitaire',
  );
  let shown = '[]';
  const show = (marks: Marks, isFinal = false): void => {
    const latest = JSON.stringify([...marks]);
    // Drawing the same marks again would take a button from under the organiser's finger.
    if (latest !== shown) showMarks(section, players, marks);
    if (latest !== shown || isFinal) qualifyWinners(players, marks, isFinal);
    shown = latest;
  };
  try {
    const marks = await judgeField(
      players.map(({ id, name, holes }) => ({ id, name, replays: Object.values(holes) })),
      {
        worker,
        onVerdictsSoFar: show,
        onProgress: (value, max) => Object.assign(bar, { max, value }),
      },
    );
    status.textContent = summaryOf(marks.size);
    show(marks, true);
  } catch {
    status.textContent = __(
      'The replays could not be judged. Reload the page to try again.',
      'golf-solitaire',
    );
  } finally {
    bar.remove();
  }
}
