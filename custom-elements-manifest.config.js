const isPublic = ({ privacy, name }) =>
  !['private', 'protected'].includes(privacy) && name[0] !== '#';

export default {
  globs: ['src/ui/element.ts'],
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'describe-the-built-module',
      packageLinkPhase({ customElementsManifest: { modules } }) {
        const path = 'dist/golf-solitaire.js';
        const [module] = modules;
        const [element] = module.declarations;
        element.members = element.members.filter(isPublic);
        for (const attribute of element.attributes) {
          const { type, description } = element.members.find(
            ({ name }) => name === attribute.fieldName,
          );
          Object.assign(attribute, { type, description });
        }
        const declaration = { name: element.name, module: path };
        module.path = path;
        module.exports = [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ];
      },
    },
  ],
};
