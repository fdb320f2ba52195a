// ESLint keeps the layers in order. This finds circles, which its plugins miss when made of types.
const noCircle = {
  name: 'no-circle',
  severity: 'error',
  from: {},
  // The table's code knows the later code by its type alone, and is handed it at run time.
  to: { circular: true, viaOnly: { pathNot: '^src/ui/later/code[.]ts$' } },
};

const CLUB = '^src/(club/|golf-club[.]ts)';

/** The club knows the game only through its public API, and the game does not know the club. */
const clubApart = [
  {
    name: 'club-takes-only-public-types',
    from: { path: CLUB },
    to: { path: '^src/', pathNot: [CLUB, '^src/(shared/|(golf-solitaire|engine)[.]ts)'] },
  },
  {
    name: 'club-holds-no-copy-of-the-game',
    from: { path: CLUB },
    to: { path: '^src/(golf-solitaire|engine)[.]ts', dependencyTypesNot: ['type-only'] },
  },
  {
    name: 'server-takes-only-the-engine-and-the-protocol',
    from: { path: '^server/' },
    to: { path: '^src/', pathNot: '^src/(shared/|engine[/.]|club/protocol[.]ts)' },
  },
  {
    name: 'shared-brings-in-neither-the-game-nor-the-club',
    from: { path: '^src/shared/' },
    to: { path: '^src/', pathNot: '^src/(shared|engine)/' },
  },
  {
    name: 'game-makes-no-request',
    from: {
      path: '^src/',
      pathNot: [CLUB, '^src/(frameworks/|golf-loader[.]ts|loader/parts/club[.]ts)'],
    },
    to: { path: [CLUB, '^server/'] },
  },
].map((rule) => ({ ...rule, severity: 'error' }));

export default {
  forbidden: [
    noCircle,
    ...clubApart,
    {
      name: 'teaser-brings-in-no-screen-or-search',
      severity: 'error',
      from: { path: '^src/today/' },
      to: { path: '^src/(ui|caddie|solver)/', pathNot: '^src/ui/art/(ranks|suits)[.]ts' },
    },
    // An import that is not followed could hide a circle.
    {
      name: 'unresolved',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, path: '^[.]' },
    },
  ],
  options: { tsPreCompilationDeps: true, exclude: 'node_modules|[.]css' },
};
