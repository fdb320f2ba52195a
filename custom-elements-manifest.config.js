const isPublic = ({ privacy, name }) =>
  !['private', 'protected'].includes(privacy) && name[0] !== '#';

/** The built files, with the tags that each defines. */
const FILES = {
  'dist/golf-solitaire.js': ['golf-solitaire'],
  'dist/golf-club.js': ['golf-leaderboard', 'golf-sync'],
  'dist/golf-loader.js': ['golf-today'],
};

/** The element as its users see it, who cannot import the source that it inherits from. */
function describe(element) {
  const own = (item) => ({ ...item, inheritedFrom: undefined });
  const members = element.members.filter(isPublic).map(own);
  const attributes = element.attributes.map((attribute) => {
    const { type, description } = members.find(({ name }) => name === attribute.fieldName);
    return { ...own(attribute), type, description };
  });
  const superclass = element.superclass.package
    ? element.superclass
    : { name: 'LitElement', package: 'lit' };
  return { ...element, members, attributes, superclass };
}

function moduleOf(path, elements) {
  const exports = elements.flatMap(({ name, tagName }) => {
    const declaration = { name, module: path };
    const definition = { kind: 'custom-element-definition', name: tagName, declaration };
    // The loader fetches a class only when a page needs it, so it exports none.
    return path.includes('loader') ? [definition] : [{ kind: 'js', name, declaration }, definition];
  });
  return { kind: 'javascript-module', path, declarations: elements.map(describe), exports };
}

export default {
  globs: [
    'src/ui/element.ts',
    'src/club/club-element.ts',
    'src/club/*/element.ts',
    'src/today/element.ts',
  ],
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'describe-the-built-modules',
      packageLinkPhase({ customElementsManifest: manifest }) {
        const found = manifest.modules.flatMap(({ declarations }) => declarations);
        const elementOf = (tag) => found.find(({ tagName }) => tagName === tag);
        manifest.modules = Object.entries(FILES).map(([path, tags]) =>
          moduleOf(path, tags.map(elementOf)),
        );
      },
    },
  ],
};
