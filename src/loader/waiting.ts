// The elements that are waiting for their code, and when each gets it.
import { languageOf } from '../shared/language.js';
import { fetchPart, files, followUpgrade } from './build.js';
import type { PartName } from './files.js';
import {
  fetchLanguage,
  fetchMissingLanguages,
  useCatalogue,
  wantWholeLanguages,
} from './languages.js';
import { reservePlace, sendError, showFailure } from './place.js';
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
const asked = new Set<PartName>();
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
  const [part] = await Promise.all([
    fetchPart(name),
    ...waitingFor(name).map((element) => fetchLanguage(languageOf(element))),
  ]);
  useCatalogue(part.catalogue);
  // The messages that were waiting for the catalogue go in first.
  await Promise.resolve();
  part.define(waitingFor(name));
}

async function load(name: PartName): Promise<void> {
  if (asked.has(name)) return;
  asked.add(name);
  failed.delete(name);
  // The club's elements work through a game.
  if (name === 'club' && !customElements.get(GAME)) void load('table');
  const defined = define(name);
  if (name === 'table' && !waitingFor(name).every(opensOnTable)) files.later().catch(() => {});
  try {
    await defined.catch(async (cause: unknown) => {
      if (await followUpgrade()) return define(name);
      throw cause;
    });
  } catch (cause) {
    failed.add(name);
    for (const element of waitingFor(name)) {
      const messages = await fetchLanguage(languageOf(element));
      if (failed.has(name) && !element.matches(':defined'))
        showFailure(element, messages, cause, tryAgain);
    }
  }
}

function tryAgain(): void {
  for (const name of [...failed]) {
    asked.delete(name);
    void load(name);
  }
  fetchMissingLanguages();
}

function isUrgent(element: HTMLElement): boolean {
  const name = partOf(element);
  if (settingOf(element, 'loading') === 'eager') return true;
  if (name !== 'club') return name === 'table' && hasLink();
  // A board must hear the game's result, and sync must store it, wherever they are on the page.
  if (customElements.get(GAME)) return true;
  const games = waitingFor('table');
  const mayRead =
    games.length && games.every((game) => !settingOf(game, 'disable').includes('storage'));
  return !!mayRead && (mustPost ??= hasWaitingScore());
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
  if (failed.size) tryAgain();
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
