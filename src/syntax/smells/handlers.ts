import { field, isFunction, lineOf, parts } from '../nodes.js';
import type { SyntaxNode } from '../parse.js';

const HANDLER_BODY: Record<string, (node: SyntaxNode) => SyntaxNode | undefined> = {
  catch_clause: (node) => field(node, 'body'),
  except_clause: (node) => parts(node).at(-1),
  // promise.catch(() => {})
  member_expression(node) {
    if (node.lastChild?.text !== 'catch') return undefined;
    const [callback] = parts(field(node.parent, 'arguments'));
    return isFunction(callback) ? field(callback, 'body') : undefined;
  },
  // if err != nil {}
  if_statement: (node) =>
    /^err\w* != nil$/.test(field(node, 'condition')?.text ?? '')
      ? field(node, 'consequence')
      : undefined,
  // Err(_) => {}
  match_arm: (node) =>
    field(node, 'pattern')?.text.startsWith('Err(') ? field(node, 'value') : undefined,
};

const DOES_NOTHING = /^(\{\s*\}|\(\)|pass|\.\.\.)$/;

/** The lines of error handlers that do nothing, and have no comment to say why. */
export function readEmptyHandlers(root: SyntaxNode): number[] {
  return root
    .descendantsOfType(Object.keys(HANDLER_BODY))
    .filter(
      (node) =>
        DOES_NOTHING.test(HANDLER_BODY[node.type]?.(node)?.text ?? '') &&
        node.descendantsOfType('comment').length === 0,
    )
    .map(lineOf);
}
