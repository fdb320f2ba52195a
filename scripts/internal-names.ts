import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** Its members are the public API. */
const PUBLIC_CLASS = 'GolfSolitaire';

/**
 * Property names that the minifier may shorten: members of internal classes that nothing else in
 * the source uses as a key or a string. Events, stored data and messages are all plain objects,
 * so their names never qualify. Terser itself spares every name that the DOM has.
 */
export function internalNames(): RegExp {
  const [members, spokenFor] = [new Set<string>(), new Set<string>()];
  const visit = (node: ts.Node): void => {
    if (ts.isClassElement(node) && node.name) {
      const isPublic = (node.parent as ts.ClassDeclaration).name?.text === PUBLIC_CLASS;
      (isPublic ? spokenFor : members).add(node.name.getText());
    } else if (ts.isObjectLiteralElement(node) && node.name) {
      spokenFor.add(node.name.getText());
    } else if (ts.isStringLiteralLike(node)) {
      spokenFor.add(node.text);
    }
    ts.forEachChild(node, visit);
  };
  for (const path of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    if (!path.endsWith('.ts')) continue;
    visit(
      ts.createSourceFile(path, readFileSync(`src/${path}`, 'utf8'), ts.ScriptTarget.Latest, true),
    );
  }
  // Lit calls a controller's `hostConnected` and the like by name.
  const names = [...members].filter((name) => !spokenFor.has(name) && !/^(#|host[A-Z])/.test(name));
  return new RegExp(`^(${names.join('|')})$`);
}
