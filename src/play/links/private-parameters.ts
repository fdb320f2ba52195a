// A guess at which parameters a share link must leave out. These lists are free to grow.
import { anyOf, decode, identifiesVisitor, isAboutVisitor } from './visitor-parameters.js';
import { mayNamePage, PAGE_ID, partsOf } from './visitor-parameters.js';

const PERSONAL = anyOf(
  '(display|screen|real|middle|profile|player|student|vor|nach|benutzer)_?name nombre apellidos?',
  'prenom telefon[a-z]* handy movil celular correo courriel adresse direccion plz geburt[a-z]*',
  '(student|pupil|employee|staff|patient|person|guest|device|passport|tax)_?(id|no|nr|number)',
  'passwort kennwort contrasena',
);

/** Secret even where a site's canonical link, built from the request, repeats it. */
const SECRET = /token|secret|passw|nonce|sess(ion|id)/;

function hidesAnAddress(value: string): boolean {
  try {
    return identifiesVisitor(atob(value.replace(/[- ]/g, '+').replace(/_/g, '/')));
  } catch {
    return false;
  }
}

/** `name=card-games` is a page and `name=ann` a person; `code=golf` a page and `code=X7` a pass. */
function isSlug(pair: string): boolean {
  const { name, value } = partsOf(pair);
  const slug = name === 'name' ? /^[a-z]+([-_][a-z\d]+)+$/ : /^[a-z]+([-_][a-z\d]+)*$/;
  return mayNamePage(pair) && (slug.test(value) || (name !== 'name' && name !== 'code'));
}

export const namesPage = (pair: string): boolean =>
  PAGE_ID.test(partsOf(pair).name) || isSlug(pair);

export const isSecret = (pair: string): boolean =>
  SECRET.test(decode(pair.split('=')[0]).toLowerCase()) || identifiesVisitor(pair);

/** Whether `name=value`, as written in an address, is a credential, a personal detail or a tag. */
export function isPrivate(pair: string): boolean {
  if (isAboutVisitor(pair) && !isSlug(pair)) return true;
  const { name, value, nested } = partsOf(pair);
  return PERSONAL.test(name) || hidesAnAddress(value) || nested.some(isPrivate);
}
