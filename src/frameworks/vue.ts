import type { HTMLAttributes, PublicProps } from 'vue';
import type { GolfSolitaire, GolfSolitaireEventMap as Events } from '../golf-solitaire.js';
import type { Props } from './props.js';

type PascalCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${PascalCase<Rest>}`
  : Capitalize<Name>;

/** Vue checks `@hole-complete` against a prop named `onHoleComplete`. */
type Listeners = {
  [Type in keyof Events as `on${PascalCase<Type>}`]?: (event: Events[Type]) => void;
};

type VueElement = GolfSolitaire & { $props: HTMLAttributes & PublicProps & Props & Listeners };

declare module 'vue' {
  interface GlobalComponents {
    'golf-solitaire': new () => VueElement;
  }
}
