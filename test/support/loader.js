export const LOADER = '<script type="module" src="/dist/golf-loader.js"></script>';

/** Puts what follows it well below the screen. */
export const FAR = `<article>${'<p>An article.</p>'.repeat(100)}</article>`;

/** The files that the loader has fetched, such as `table` and `de`. */
export const fetchedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /golf-parts\/.*\/(.*)\.js/.exec(name)?.[1] ?? []),
  );

export const whenFetched = (page, file) =>
  page.waitForFunction(
    (ending) => performance.getEntriesByType('resource').some(({ name }) => name.endsWith(ending)),
    `/${file}.js`,
  );

export const isDefined = (page, tag) => page.evaluate((name) => !!customElements.get(name), tag);
