import type { LitElement } from 'lit';

type OwnMembers<Element> = Omit<Element, keyof LitElement>;

/**
 * What a template may set, beside the attributes that every element has. These are an element's
 * only optional members, so a new attribute needs no change here.
 */
export type Props<Element, Own = OwnMembers<Element>> = {
  [Name in keyof Own as undefined extends Own[Name] ? Name : never]?: Own[Name];
};

type KebabCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${KebabCase<Rest>}`
  : Name;

/** The same by their names in HTML, as in `share-url`. */
export type Attributes<Element> = {
  [Name in keyof Props<Element> as KebabCase<Name>]: Props<Element>[Name];
};

type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';
type Colour = Suit | 'felt' | 'accent' | 'card-face' | 'card-back' | 'surface' | 'text' | 'sky';

export type CustomProperties = {
  [Name in Colour | 'card-back-image' | 'font' | 'radius' as `--golf-${Name}`]?: string;
};
