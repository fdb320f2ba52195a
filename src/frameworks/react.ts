import type { CSSProperties, DetailedHTMLProps, HTMLAttributes } from 'react';
import type { GolfSolitaire, GolfSolitaireEventMap as Events } from '../golf-solitaire.js';
import type { Attributes, CustomProperties, Props } from './props.js';

/** React listens for exactly what follows `on`, as in `onhole-complete`. */
type Listeners = { [Type in keyof Events as `on${Type}`]?: (event: Events[Type]) => void };

interface StyledAttributes extends HTMLAttributes<GolfSolitaire> {
  style?: (CSSProperties & CustomProperties) | undefined;
}

type ReactProps = DetailedHTMLProps<StyledAttributes, GolfSolitaire> &
  Props &
  Attributes &
  Listeners;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      'golf-solitaire': ReactProps;
    }
  }
}
