// Every message is put into each language and sent to every visitor, so each must be said somewhere.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { ENGLISH } from '../../scripts/english.js';

/** These read the keys of `page` by name. */
const BUILD_SCRIPTS = ['scripts/build-wordpress.js', 'scripts/plugins/builder-languages.ts'];

const prefixOf = (key) => /^(\w+\.)?/.exec(key)[0];
const textsOf = (type) =>
  (type?.isUnion() ? type.types : [type]).flatMap((each) =>
    each?.isStringLiteral() ? each.value : [],
  );

/** The keys that the source gives where a key is expected. The compiler knows what `why-${kind}` can be. */
function keysSaid() {
  const namesByPrefix = {};
  for (const key of Object.keys(ENGLISH)) {
    (namesByPrefix[prefixOf(key)] ??= []).push(key.slice(prefixOf(key).length));
  }
  const groups = Object.entries(namesByPrefix);
  const isEveryKey = (texts) =>
    groups.some(([, names]) => names.every((name) => texts.includes(name)));
  /** A function that two elements share takes only the keys that both have. */
  const ownersOf = (texts) =>
    groups
      .filter(([, names]) => texts.every((text) => names.includes(text)))
      .map(([prefix]) => prefix);
  const isSaid = ({ parent }) =>
    ts.isCallExpression(parent) && /\bsay$/.test(parent.expression.getText());

  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const said = new Set();
  const visit = (node) => {
    const expected = ts.isExpression(node) ? textsOf(checker.getContextualType(node)) : [];
    if (expected.length && (isEveryKey(expected) || isSaid(node))) {
      const texts = textsOf(checker.getTypeAtLocation(node));
      // What may be any key was given one elsewhere.
      for (const text of isEveryKey(texts) ? [] : texts) {
        for (const prefix of ownersOf(expected)) said.add(prefix + text);
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const name of fileNames) visit(program.getSourceFile(name));
  return said;
}

it('every English message is used', () => {
  const said = keysSaid();
  const scripts = BUILD_SCRIPTS.map((path) => readFileSync(path, 'utf8')).join();
  const unused = Object.keys(ENGLISH).filter(
    (key) => !said.has(key) && !(prefixOf(key) && scripts.includes(`'${key}'`)),
  );
  expect(unused).to.eql([]);
});
