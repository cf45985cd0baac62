import type { SyntaxNode } from './parse.js';

export const lineOf = (node: SyntaxNode): number => node.startPosition.row + 1;

export const field = (node: SyntaxNode | null | undefined, name: string): SyntaxNode | undefined =>
  node?.childForFieldName(name) ?? undefined;

const TRIVIA = /comment$|^line_continuation$/;

/** The named children, without comments and backslashes that continue a line. */
export function parts(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.namedChildren.filter((child) => !TRIVIA.test(child.type)) ?? [];
}

/** From the parent up to the root. */
export function ancestors(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let above = node.parent; above; above = above.parent) found.push(above);
  return found;
}

export const contains = (outer: SyntaxNode, inner: SyntaxNode): boolean =>
  outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;

/** The node types of all grammars for code that runs when it is called. */
export const FUNCTIONS = [
  'arrow_function',
  'closure_expression',
  'constructor_declaration',
  'func_literal',
  'function_declaration',
  'function_definition',
  'function_expression',
  'function_item',
  'generator_function',
  'generator_function_declaration',
  'lambda_expression',
  'method_declaration',
  'method_definition',
];

export const isFunction = (node: SyntaxNode | undefined): boolean =>
  node !== undefined && FUNCTIONS.includes(node.type);
