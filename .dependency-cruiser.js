// ESLint keeps the layers in order. This finds circles, which its plugins miss when made of types.
const noCircle = {
  name: 'no-circle',
  severity: 'error',
  from: {},
  to: { circular: true },
};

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
