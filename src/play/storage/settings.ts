import { RULE_NAMES } from '../../engine/rules.js';
import { DEAL_KINDS, SCORINGS, type Choices } from '../setup.js';
import { isBoolean, oneOf, type Schema } from './schema.js';

/** What the player has chosen. A field is absent until they do. */
export interface Settings extends Pick<Choices, 'rule' | 'scoring' | 'deals'> {
  sound?: boolean;
  fourColour?: boolean;
  leftHanded?: boolean;
  glow?: boolean;
}

export const SETTINGS: Schema<Settings> = {
  rule: oneOf(RULE_NAMES),
  scoring: oneOf(SCORINGS),
  deals: oneOf(DEAL_KINDS),
  sound: isBoolean,
  fourColour: isBoolean,
  leftHanded: isBoolean,
  glow: isBoolean,
};
