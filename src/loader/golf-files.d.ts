/** Written by scripts/build-loader.js. */
declare module 'golf:files' {
  const files: import('./files.js').Files;
  export default files;
}
