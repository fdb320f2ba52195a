import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GolfSolitaire, GolfSolitaireEventMap as Events } from '../golf-solitaire.js';
import type { Props } from './props.js';

/** React listens for exactly what follows `on`, as in `onhole-complete`. */
type Listeners = { [Type in keyof Events as `on${Type}`]?: (event: Events[Type]) => void };

type ReactProps = DetailedHTMLProps<HTMLAttributes<GolfSolitaire>, GolfSolitaire> &
  Props &
  Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      'golf-solitaire': ReactProps;
    }
  }
}
