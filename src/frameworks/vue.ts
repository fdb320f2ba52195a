import type { HTMLAttributes, PublicProps } from 'vue';
import type { GolfLeaderboard, GolfSync } from '../golf-club.js';
import type { GolfSolitaire, GolfSolitaireEventMap as Events } from '../golf-solitaire.js';
import type { GolfToday } from '../today/element.js';
import type { Props } from './props.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue checks `@hole-complete` against a prop named `onHoleComplete`. */
type Listeners<Fired extends keyof Events> = {
  [Type in Fired as `on${PascalCase<Type>}`]?: (event: Events[Type]) => void;
};

type VueElement<Element, Fired extends keyof Events> = new () => Element & {
  $props: HTMLAttributes & PublicProps & Props<Element> & Listeners<Fired>;
};

declare module 'vue' {
  interface GlobalComponents {
    'golf-solitaire': VueElement<GolfSolitaire, keyof Events>;
    'golf-leaderboard': VueElement<GolfLeaderboard, 'golf-error'>;
    'golf-today': VueElement<GolfToday, 'golf-error'>;
    'golf-sync': VueElement<GolfSync, 'golf-error'>;
  }
}
