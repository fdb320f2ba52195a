// ESLint keeps the layers in order. This finds circles, which its plugins miss when made of types.
const noCircle = {
  name: 'no-circle',
  severity: 'error',
  from: {},
  to: { circular: true },
};

// UNTIL THE REWRITE of src/ui and src/play lands. Then delete this block.
noCircle.from.pathNot = '^src/(ui|play)/';
// End of the block.

export default {
  forbidden: [
    noCircle,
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
