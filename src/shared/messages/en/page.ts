/** What the builder and the WordPress plugin write into a page, outside our elements. */
export const PAGE = {
  /** Shown in the game's place until its script has run, and for good if it cannot. */
  fallback: 'Golf Solitaire needs JavaScript and a recent browser.',
  /** A link to the site's own page for signing in. */
  signIn: 'Sign in',
};
