import type { CSSProperties, DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GolfLeaderboard, GolfSync } from '../golf-club.js';
import type { GolfSolitaire, GolfSolitaireEventMap as Events } from '../golf-solitaire.js';
import type { GolfToday } from '../today/element.js';
import type { Attributes, CustomProperties, Props } from './props.js';

/** React listens for exactly what follows `on`, as in `onhole-complete`. */
type Listeners<Fired extends keyof Events> = {
  [Type in Fired as `on${Type}`]?: (event: Events[Type]) => void;
};

interface StyledAttributes<Element> extends HTMLAttributes<Element> {
  style?: (CSSProperties & CustomProperties) | undefined;
}

type ReactProps<Element, Fired extends keyof Events> = DetailedHTMLProps<
  StyledAttributes<Element>,
  Element
> &
  Props<Element> &
  Attributes<Element> &
  Listeners<Fired>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      'golf-solitaire': ReactProps<GolfSolitaire, keyof Events>;
      'golf-leaderboard': ReactProps<GolfLeaderboard, 'golf-error'>;
      'golf-today': ReactProps<GolfToday, 'golf-error'>;
      'golf-sync': ReactProps<GolfSync, 'golf-error'>;
    }
  }
}
