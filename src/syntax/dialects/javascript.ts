import { field, parts } from '../nodes.js';
import type { SyntaxNode } from '../parse.js';
import type { Dialect, Exports } from './dialect.js';
import { javascriptImports } from './javascript-imports.js';

export const javascript: Dialect = {
  imports: javascriptImports,
  exports(root) {
    const statements = parts(root).filter((node) => node.type === 'export_statement');
    const common = commonJsExports(root);
    // TypeScript's `export = value` offers whatever the value has.
    const assigned = statements.some((statement) => statement.child(1)?.type === '=');
    return {
      names: [...statements.flatMap(exportedBy), ...common.names],
      commonJs: common.names.length > 0,
      open: common.open || assigned,
    };
  },
};

function exportedBy(statement: SyntaxNode): string[] {
  if (statement.children.some((child) => child.type === 'default')) return ['default'];
  return parts(statement).flatMap(declaredBy);
}

function declaredBy(node: SyntaxNode): string[] {
  if (/^(identifier|shorthand_property_identifier_pattern)$/.test(node.type)) return [node.text];
  const name = field(node, 'alias') ?? field(node, 'name');
  if (name) return name.type.endsWith('_pattern') ? declaredBy(name) : [name.text];
  return node.type === 'decorator' ? [] : parts(node).flatMap(declaredBy);
}

/** Follows `exports.a = …` and `module.exports = { a }`. Any other use of `exports` leaves it open. */
function commonJsExports(root: SyntaxNode): Exports {
  const found = [...root.text.matchAll(/\bexports\b/g)]
    .map(({ index }) => root.descendantForIndex(root.startIndex + index))
    .flatMap((node) => {
      if (node?.type === 'identifier') return [assignedTo(node)];
      return node?.parent?.text === 'module.exports' ? [assignedTo(node.parent)] : [];
    });
  const names = found.flatMap((assigned) => assigned ?? []);
  return { names: found.length > 0 ? [...names, 'default'] : [], open: found.includes(undefined) };
}

function assignedTo(exports: SyntaxNode): string[] | undefined {
  const { parent } = exports;
  const property = field(parent, 'property');
  if (property) return parent?.parent?.type === 'assignment_expression' ? [property.text] : [];
  const value = field(parent, 'right');
  if (value?.type !== 'object') return undefined;
  const keys = parts(value).map((part) => (field(part, 'key') ?? field(part, 'name') ?? part).text);
  return keys.every((key) => /^[\w$]+$/.test(key)) ? keys : undefined;
}
