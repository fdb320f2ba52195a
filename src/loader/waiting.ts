// The elements that are waiting for their code, and when each gets it.
import { languageOf } from '../shared/language.js';
import { fetchPart, files, followUpgrade, prepareReload } from './build.js';
import { sendError } from '../shared/send-error.js';
import type { PartName } from './files.js';
import { arrivedMessages, fetchLanguage, useCatalogue, wantWholeLanguages } from './languages.js';
import { offerReload, reservePlace, showFailure } from './place.js';
import { hasLink, hasWaitingScore, settingOf } from './urgency.js';
import { watcher } from './watch.js';

const GAME = 'golf-solitaire';

const PARTS = new Map<string, PartName>([
  [GAME, 'table'],
  ['golf-today', 'today'],
  ['golf-leaderboard', 'club'],
  ['golf-sync', 'club'],
]);

/** About a phone's screen: a reader who scrolls on finds the table drawn. */
const NEAR = '600px';

const waiting = new Set<HTMLElement>();
const attempts = new Map<PartName, Promise<void>>();
const failed = new Set<PartName>();
let nearScreen: IntersectionObserver | undefined;
let mustPost: boolean | undefined;

const partOf = ({ localName }: Element): PartName => PARTS.get(localName) as PartName;
const waitingFor = (name: PartName): HTMLElement[] =>
  [...waiting].filter((element) => partOf(element) === name);

/** A title screen or a replay is drawn by the later code, so that need not wait its turn. */
const opensOnTable = (game: HTMLElement): boolean =>
  !settingOf(game, 'replay') && !!(settingOf(game, 'mode') || settingOf(game, 'seed') || hasLink());

async function define(name: PartName): Promise<void> {
  if (name !== 'today') wantWholeLanguages();
  const code = fetchPart(name);
  // Without its language an element speaks English, and asks again. Without its code, the message needs it.
  await Promise.allSettled([code, ...waitingFor(name).map(languageOf).map(fetchLanguage)]);
  const part = await code;
  useCatalogue(part.catalogue);
  // The messages that were waiting for the catalogue go in first.
  await Promise.resolve();
  part.define(waitingFor(name));
}

async function attempt(name: PartName): Promise<void> {
  // The club's elements work through a game.
  const game = name === 'club' && !customElements.get(GAME) && load('table');
  const defined = define(name);
  if (name === 'table' && !waitingFor(name).every(opensOnTable)) files.later().catch(() => {});
  try {
    await defined.catch((cause: unknown) => followUpgrade(cause).then(() => define(name)));
  } catch (cause) {
    await game;
    failed.add(name);
    // The game's message speaks for its board too.
    if (game && failed.has('table')) return;
    for (const element of waitingFor(name))
      showFailure(
        element,
        arrivedMessages(languageOf(element)),
        cause,
        () => void tryAgainAtPress(name, element),
      );
  }
}

function load(name: PartName): Promise<void> {
  const current = attempts.get(name) ?? attempt(name);
  attempts.set(name, current);
  return current;
}

function tryAgain(): void {
  for (const name of failed) attempts.delete(name);
  for (const name of failed) void load(name);
  failed.clear();
}

/** If the site answers but the file does not, its build has probably gone. */
async function tryAgainAtPress(name: PartName, element: HTMLElement): Promise<void> {
  tryAgain();
  await load(name);
  if (!failed.has(name)) return;
  prepareReload().then(
    () => offerReload(element, arrivedMessages(languageOf(element))),
    () => {},
  );
}

function isUrgent(element: HTMLElement): boolean {
  const name = partOf(element);
  if (settingOf(element, 'loading') === 'eager') return true;
  if (name !== 'club') return name === 'table' && hasLink();
  // A board must hear the game's result, and sync must store it, wherever they are on the page.
  if (customElements.get(GAME)) return true;
  const games = waitingFor('table');
  const mayRead =
    games.length > 0 && !games.some((game) => settingOf(game, 'disable').includes('storage'));
  return mayRead && (mustPost ??= hasWaitingScore());
}

function review(): void {
  for (const element of waiting) {
    if (!element.isConnected || customElements.get(element.localName)) {
      waiting.delete(element);
      nearScreen?.unobserve(element);
    } else if (isUrgent(element)) void load(partOf(element));
  }
}

function start(): IntersectionObserver {
  void customElements.whenDefined(GAME).then(review);
  addEventListener('online', tryAgain);
  return new IntersectionObserver(
    (reports) => {
      for (const { isIntersecting, target } of reports) {
        if (isIntersecting && !target.matches(':defined')) void load(partOf(target));
      }
    },
    { rootMargin: NEAR },
  );
}

function add(element: HTMLElement): void {
  waiting.add(element);
  reservePlace(element);
  nearScreen ??= start();
  nearScreen.observe(element);
  const loading = settingOf(element, 'loading');
  if (!['', 'lazy', 'eager'].includes(loading))
    sendError(element, 'attribute', `Invalid loading "${loading}": expected lazy, eager.`);
  // One that comes after a failure has no message yet.
  tryAgain();
}

function claim(element: HTMLElement): boolean {
  const { localName: tag } = element;
  if (PARTS.has(tag) && !customElements.get(tag) && !waiting.has(element)) add(element);
  return PARTS.has(tag);
}

let watch: ReturnType<typeof watcher> | undefined;

export function discover(root: Document | ShadowRoot): void {
  (watch ??= watcher(claim, review))(root);
}
