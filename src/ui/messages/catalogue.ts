// The keys of the catalogue, as types.
import type { Message } from '../../shared/messages/catalogue.js';
import type { ENGLISH_PARTS } from './en.js';

type KeyOfEach<Part> = Part extends unknown ? keyof Part : never;
export type MessageKey = KeyOfEach<(typeof ENGLISH_PARTS)[number]>;

/** Any of the messages. What a language leaves out is said in English. */
export type Messages = Partial<Record<MessageKey | `${string}.${string}` | '@about', Message>>;
