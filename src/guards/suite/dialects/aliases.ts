import { field, parts } from '../../../syntax/nodes.js';
import type { SyntaxNode } from '../../../syntax/parse.js';
import { firstField } from '../nodes.js';

const MODULES: [RegExp, string][] = [
  [/^((node:)?assert(\/strict)?|power-assert|uvu\/assert)$/, 'assert'],
  [/^(node:test|tape|ava)$/, 'test'],
  [/^(chai|vitest|mocha|@jest\/globals)$/, ''],
];
const REQUIRE = /^require\(['"]([^'"]+)['"]\)/;

const aliasesByTree = new WeakMap<object, Map<string, string>>();

const usualName = (module: string): string | undefined =>
  MODULES.find(([name]) => name.test(module))?.[1];

function memberName(owner: string, member: string): string {
  if (/^(default|strict)$/.test(member)) return owner;
  return owner === 'assert' ? `assert.${member}` : member;
}

/** `require('node:assert').strict.equal` becomes `assert.equal`. */
function usualNameOfRequire(code: string): string | undefined {
  const [call, module = ''] = REQUIRE.exec(code) ?? [];
  const owner = usualName(module);
  if (call === undefined || owner === undefined) return undefined;
  const [, member, ...rest] = code.slice(call.length).split('.');
  return member === undefined ? owner : [memberName(owner, member), ...rest].join('.');
}

/** The local names that an import or a destructuring binds, each with the usual name of its value. */
function namesBoundBy(pattern: SyntaxNode, owner: string): [string, string][] {
  if (pattern.type === 'identifier') return [[pattern.text, owner]];
  if (
    !/^(import_specifier|pair_pattern|shorthand_property_identifier_pattern)$/.test(pattern.type)
  ) {
    return parts(pattern).flatMap((part) => namesBoundBy(part, owner));
  }
  const member = firstField(pattern, 'name', 'key') ?? pattern;
  return [[(firstField(pattern, 'alias', 'value') ?? member).text, memberName(owner, member.text)]];
}

function aliasesIn(root: SyntaxNode): Map<string, string> {
  const aliases = root
    .descendantsOfType(['import_statement', 'variable_declarator'])
    .flatMap((node) => {
      const source = field(node, 'source')?.text.slice(1, -1);
      const owner =
        source === undefined
          ? usualNameOfRequire(field(node, 'value')?.text ?? '')
          : usualName(source);
      return owner === undefined ? [] : namesBoundBy(field(node, 'name') ?? node, owner);
    });
  return new Map(aliases);
}

/** A callee as it would read had the file imported its test library under the usual names. */
export function unaliased(callee: string, { tree }: SyntaxNode): string {
  const aliases = aliasesByTree.get(tree) ?? aliasesIn(tree.rootNode);
  aliasesByTree.set(tree, aliases);
  return (
    usualNameOfRequire(callee) ??
    callee.replace(/^[\w$]+/, (name) => aliases.get(name) ?? name).replace(/^\./, '')
  );
}
