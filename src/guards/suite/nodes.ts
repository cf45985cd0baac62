import type { SyntaxNode } from '../../syntax/parse.js';
import type { Edit, Lines } from './suite.js';

const STRING = /^(string|template_string|(interpreted_|raw_)?string_literal)$/;
const NUMBER =
  /^(number|integer|float|(int|integer|float|decimal_integer|decimal_floating_point)_literal)$/;
const KEYWORD = /^(true|false|null|nil|none|undefined|boolean_literal|null_literal)$/;
const NAME = /^(identifier|constant|this|self|shorthand_property_identifier)$/;
const FUNCTION =
  /^(arrow_function|lambda|func_literal|(closure|lambda|function)_expression|do_block|method|function_item|(generator_)?function(_declaration|_definition)?|method_(definition|declaration))$/;

export const CALLS = ['call_expression', 'call', 'method_invocation'];

export const isComment = (node: SyntaxNode): boolean => node.type.endsWith('comment');
export const isNumber = (node: SyntaxNode): boolean => node.isNamed && NUMBER.test(node.type);
export const isFunction = (node: SyntaxNode): boolean => node.isNamed && FUNCTION.test(node.type);

/** A string with nothing interpolated. */
export const isString = (node: SyntaxNode): boolean =>
  node.isNamed &&
  STRING.test(node.type) &&
  !node.namedChildren.some(({ type }) => /interpolation|substitution/.test(type));

export const isScalar = (node: SyntaxNode): boolean =>
  isString(node) || isNumber(node) || KEYWORD.test(node.type);

export const unquoted = (node: SyntaxNode): string =>
  node.text.replace(/^[a-zA-Z]{0,2}#*("""|'''|["'`])(.*)\1#*$/s, '$2').replace(/\\(["'`])/g, '$1');

export const parts = (node: SyntaxNode | null | undefined): SyntaxNode[] =>
  node?.namedChildren.filter((child) => !isComment(child)) ?? [];

/** The first of these fields that the node has. Grammars name the same part differently. */
export function field(node: SyntaxNode, ...names: string[]): SyntaxNode | undefined {
  for (const name of names) {
    const child = node.childForFieldName(name);
    if (child) return child;
  }
  return undefined;
}

export function ancestors(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let parent = node.parent; parent; parent = parent.parent) found.push(parent);
  return found;
}

export const contains = (outer: SyntaxNode, inner: SyntaxNode): boolean =>
  outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;

export function unwrapped(node: SyntaxNode): SyntaxNode {
  const [only, second] = parts(node);
  const wraps = /^(parenthesized_expression|expression_list|literal_element|as_expression)$/.test(
    node.type,
  );
  return wraps && only && (!second || node.type === 'as_expression') ? unwrapped(only) : node;
}

/** The tokens under a node, less comments. A string is one token. */
export function leaves(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (isComment(next)) continue;
    if (next.childCount === 0 || isScalar(next)) found.push(next);
    else for (const child of next.children.toReversed()) pending.push(child);
  }
  return found;
}

export const isName = (node: SyntaxNode): boolean => NAME.test(node.type);

/** A token as a formatter cannot change it. */
export function spelling(token: SyntaxNode): string {
  if (isString(token)) return JSON.stringify(unquoted(token));
  return /^[,;]$|^\s*$/.test(token.text) ? '' : token.text;
}

export const spelled = (tokens: readonly SyntaxNode[]): string =>
  tokens.map(spelling).filter(Boolean).join(' ');

export const literalsAmong = (tokens: readonly SyntaxNode[]): string[] =>
  tokens.filter((token) => isString(token) || isNumber(token)).map(spelling);

export interface Call {
  /** Everything before the arguments, without spaces. */
  callee: string;
  /** The last name in `callee`. */
  method: string;
  methodNode: SyntaxNode;
  args: SyntaxNode[];
}

export function callOf(node: SyntaxNode): Call | undefined {
  const target = CALLS.includes(node.type) ? field(node, 'function', 'method', 'name') : undefined;
  if (!target) return undefined;
  const methodNode = field(target, 'property', 'attribute', 'field') ?? target;
  const callee = node.text.slice(0, target.endIndex - node.startIndex).replace(/\s+/g, '');
  return { callee, method: methodNode.text, methodNode, args: parts(field(node, 'arguments')) };
}

export const replacing = (node: SyntaxNode, text: string): Edit => ({
  start: node.startIndex,
  end: node.endIndex,
  text,
});

export const linesOf = (node: SyntaxNode): Lines => ({
  line: node.startPosition.row + 1,
  endLine: node.endPosition.row + 1,
});
