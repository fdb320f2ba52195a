// What a script adds to the game's screens.

/** It covers the game until it is taken away. */
export interface Question {
  text: string;
  /** The first is the main button. */
  answers: { label: string; press: () => void }[];
}

export interface ResultButton {
  label: string;
  /** A `main` button is given the name in the result's field, if that is showing. */
  press: (playerName?: string) => void;
  /** It looks like text. */
  quiet?: boolean;
  /** It becomes the result's main button, and the game's own stands beside it. */
  main?: boolean;
  /** A line above a `main` button. */
  note?: string;
  /** A `main` button that needs the player's name has the result ask for it, in these words. */
  nameField?: { label: string; hint: string };
}

export interface Extras {
  /** A line of text under the cards. */
  footnote?: string;
  resultButton?: ResultButton;
  question?: Question;
  /** Asked before the player's Undo, Restart, Hint or Caddie. `cancel` labels the way back. */
  helpWarning?: { text: string; cancel: string };
  /** A name that the player has elsewhere. The game uses it, and asks for none. */
  playerName?: string;
  /** For records that are also kept elsewhere: Reset asks this question, and leaves the erasing to the script. */
  reset?: { question: string; erase: () => void };
}

/** What cannot be text must throw now, and not while a screen is drawn. */
export function checkedExtras({ footnote, resultButton, ...rest }: Extras): Extras {
  return {
    ...rest,
    footnote: `${footnote ?? ''}`.trim() || undefined,
    resultButton: resultButton && { ...resultButton, label: `${resultButton.label}` },
  };
}

/** Where only one can be used, it is that of the first script that has any. */
export const firstExtra = <Name extends keyof Extras>(all: Extras[], name: Name): Extras[Name] =>
  all.find((extras) => extras[name])?.[name];

export const mainButtonIn = (all: Extras[]): ResultButton | undefined =>
  all.find(({ resultButton }) => resultButton?.main)?.resultButton;
