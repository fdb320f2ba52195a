// The keys of the catalogue, as types.
import type { Message } from '../../shared/messages/catalogue.js';
import type { CLUB } from '../../shared/messages/en/club.js';
import type { PAGE } from '../../shared/messages/en/page.js';
import type { TODAY } from '../../shared/messages/en/today.js';
import type { ENGLISH_PARTS } from './en.js';

type KeyOfEach<Part> = Part extends unknown ? keyof Part : never;
export type MessageKey = KeyOfEach<(typeof ENGLISH_PARTS)[number]>;

type OtherKey =
  `club.${keyof typeof CLUB}` | `page.${keyof typeof PAGE}` | `today.${keyof typeof TODAY}`;

/** Any of the messages. What a language leaves out is said in English. */
export type Messages = Partial<Record<MessageKey | OtherKey | `@${string}`, Message>>;
