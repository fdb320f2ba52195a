// Frozen: which of an address's parameters are about the visitor, and so no part of a page's key.

const anyOf = (...lists: string[]): RegExp =>
  new RegExp(`(^|_)(${lists.join(' ').replaceAll(' ', '|')})(_|$)`);

/** Words that give a name away wherever they stand in it: `login_token`, but not `author`. */
const CREDENTIAL = anyOf(
  '[a-z]*(token|secret|password|passwd|nonce|signature|sessid|sessionid|apikey)s? credentials?',
  'o?auth authorization bearer jwt otp pass passcode pwd pw pin key sig hmac csrf xsrf sso',
  'saml[a-z]* session sid ticket login magic invite invitation reset expires amz goog',
  '(access|auth|oob|verify|verification|confirm|confirmation|activation)_?code',
);
const PERSONAL = anyOf(
  '[a-z]*email mail phone tel telephone mobile msisdn address zip zipcode postcode postal ip ssn',
  '(first|last|full|given|family|user|nick|sur|f|l)_?name dob birth[a-z]* gender',
  'uid (user|member|customer|subscriber|contact|client|visitor|account|recipient)(id)?',
  'lat latitude lng lon longitude',
);
const TRACKING = anyOf(
  'utm mtm pk mc hsa hs[a-z]*(enc|mi|tc|sc|fp|tracking) mkt vero oly ga gl gad fb ef kx ck',
  '[a-z]*clid [gw]braid srsltid igsh(id)? mibextid epik s_kwcid trk tracking click_?id',
  'ref refid referr?er referral campaign cmp cmpid [ino]cid smid xtor aff affid affiliate',
);
/** Words that are telling only as the whole name: `category_name` is a page's. */
const WHOLE_NAME = /^(name|code|hash|scope|source|src|medium|via|si|spm|at_[a-z]+)$/;

/** Names under which a long id is more likely the page's than a secret. */
const PAGE_ID =
  /^(p|v|(page|post|article|story|node|item|content|game)?_?id|page|post|slug|series)$/;

/** Longer than any page's name, and slow to look through. */
const LONGEST_PAIR = 1000;

const EMAIL = /[^\s@/]@[^\s@/]+\.\p{L}{2}/u;
const PHONE = /^[+ ]\d[\d ().-]{7,}$/;
const WEB_TOKEN = /eyJ[\w-]{8,}\.[\w-]{8}/;

/** A long run of letters mixed with digits, or a UUID: nothing that a person would write. */
const looksRandom = (text: string): boolean =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-/i.test(text) ||
  (text.length >= 20 &&
    text.split(/[^a-z\d]/i).some((run) => run.length >= 10 && /\d[a-z]+\d/i.test(run)));

/** Unlike `decodeURIComponent`, never throws. */
export const decode = (text: string): string =>
  new URLSearchParams(`v=${text.replaceAll('&', '%26')}`).get('v') ?? '';

/** Whether text from an address, such as a route, holds an email address or a signed token. */
export const identifiesVisitor = (text: string): boolean =>
  EMAIL.test(decode(decode(text))) || WEB_TOKEN.test(text);

/** `loginToken` and `Login-Token` as `login_token`. */
const inWords = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .replace(/[^a-z]+/g, '_');

/** `name=value`, as written in an address, in its parts. */
function partsOf(pair: string): { name: string; value: string; nested: string[] } {
  const [written, ...rest] = pair.split('=');
  const value = decode(rest.join('='));
  // A value can be an address in its turn, as in `next=/home?token=…`.
  const nested = value.split(/[?&#;]/).filter((part) => /=[^=]/.test(part));
  return { name: inWords(decode(written)), value, nested };
}

export function isAboutVisitor(pair: string): boolean {
  if (pair.length > LONGEST_PAIR) return true;
  const { name, value, nested } = partsOf(pair);
  return (
    [CREDENTIAL, PERSONAL, TRACKING, WHOLE_NAME].some((names) => names.test(name)) ||
    identifiesVisitor(pair) ||
    PHONE.test(value) ||
    (!PAGE_ID.test(name) && looksRandom(value || pair.split('=')[0])) ||
    nested.some(isAboutVisitor)
  );
}

/** Whether it has a name that sites give to pages too, and a value that gives nothing away. */
const mayNamePage = (pair: string): boolean =>
  /^(name|code|src|(page|post|article|content)[_-]?key)=/i.test(pair) &&
  !isAboutVisitor(pair.slice(pair.indexOf('=')));

const LINK = /^golf-(mode|rule|scoring|deals|difficulty|seed|id|game|route|link|vs|re)(=|$)/;

export const isShareLinkPair = (pair: string): boolean => LINK.test(pair);

export const isVisitors = (pair: string): boolean => isAboutVisitor(pair) && !mayNamePage(pair);

export const isPartOfPageKey = (pair: string): boolean =>
  !isShareLinkPair(pair) && !isVisitors(pair);

/** Java servers put the session in the path. */
export const withoutPathParameters = (path: string, isLeftOut: (pair: string) => boolean): string =>
  path.replace(/;([^;/=]+=[^;/]*)/g, (whole, pair: string) => (isLeftOut(pair) ? '' : whole));
