import type { LitElement } from 'lit';
import type { GolfSolitaire } from '../golf-solitaire.js';

type OwnMembers = Omit<GolfSolitaire, keyof LitElement>;

/**
 * What a template may set, beside the attributes that every element has. These are the element's
 * only optional members, so a new attribute needs no change here.
 */
export type Props = {
  [
    Name in keyof OwnMembers as undefined extends OwnMembers[Name] ? Name : never
  ]?: OwnMembers[Name];
};

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/** The same by their names in HTML, as in `share-url`. */
export type Attributes = { [Name in keyof Props as KebabCase<Name>]: Props[Name] };

type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';
type Colour = Suit | 'felt' | 'accent' | 'card-face' | 'card-back' | 'surface' | 'text' | 'sky';

export type CustomProperties = {
  [Name in Colour | 'card-back-image' | 'font' | 'radius' as `--golf-${Name}`]?: string;
};
