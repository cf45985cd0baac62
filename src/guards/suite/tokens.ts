import type { SyntaxNode } from '../../syntax/parse.js';

const STRING = /^(string|template_string|(interpreted_|raw_)?string_literal)$/;
const NUMBER =
  /^(number|integer|float|(int|integer|float|decimal_integer|decimal_floating_point)_literal)$/;
const KEYWORD = /^(true|false|null|nil|none|undefined|boolean_literal|null_literal)$/;
const NAME = /^(identifier|constant|this|self|shorthand_property_identifier)$/;
/** A prefix such as `rb` or `r#`, the opening quotes, the content, and the same quotes again. */
const QUOTED = /^[a-zA-Z]{0,2}#*("""|'''|["'`])(.*)\1#*$/s;

export const isComment = (node: SyntaxNode): boolean => node.type.endsWith('comment');
export const isNumber = (node: SyntaxNode): boolean => node.isNamed && NUMBER.test(node.type);
export const isName = (node: SyntaxNode): boolean => NAME.test(node.type);

/** A string with nothing interpolated. */
export const isString = (node: SyntaxNode): boolean =>
  node.isNamed &&
  STRING.test(node.type) &&
  !node.namedChildren.some(({ type }) => /interpolation|substitution/.test(type));

export const isScalar = (node: SyntaxNode): boolean =>
  isString(node) || isNumber(node) || KEYWORD.test(node.type);

export const unquoted = (node: SyntaxNode): string =>
  node.text.replace(QUOTED, '$2').replace(/\\(["'`])/g, '$1');

/** The tokens under a node, less comments. A string is one token. */
export function tokensOf(node: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (isComment(next)) continue;
    if (next.childCount === 0 || isScalar(next)) found.push(next);
    else for (const child of next.children.toReversed()) pending.push(child);
  }
  return found;
}

function normalizedToken(token: SyntaxNode): string {
  if (isString(token)) return JSON.stringify(unquoted(token));
  return /^[,;]$|^\s*$/.test(token.text) ? '' : token.text;
}

/** Tokens as text that no formatter can change: one kind of quote, and no commas or semicolons. */
export const normalized = (tokens: readonly SyntaxNode[]): string =>
  tokens.map(normalizedToken).filter(Boolean).join(' ');

export const literalsAmong = (tokens: readonly SyntaxNode[]): string[] =>
  tokens.filter((token) => isString(token) || isNumber(token)).map(normalizedToken);
