import { field, isFunction, lineOf, parts } from '../nodes.js';
import type { SyntaxNode } from '../parse.js';

export interface LoopCall {
  callee: string;
  line: number;
  /** It has arguments, and they are all literals. */
  constant: boolean;
}

// prettier-ignore
const LOOPS = [
  'do_statement', 'enhanced_for_statement', 'for_expression', 'for_in_statement', 'for_statement',
  'list_comprehension', 'while_expression', 'while_statement',
];
// prettier-ignore
const CALLS = [
  'call', 'call_expression', 'method_invocation', 'new_expression', 'object_creation_expression',
];
const LITERAL = /string|number|integer|float|regex|int_literal/;
/** The end of a chain, without the arguments of the calls before it. */
const LAST_NAMES = /(new )?[\w$.:]*$/;
const MAX_CALLEE_LENGTH = 80;

/** The calls that run once for each turn of a loop. */
export function readLoopCalls(root: SyntaxNode): LoopCall[] {
  const bodies = root
    .descendantsOfType([...LOOPS, 'member_expression'])
    .flatMap((node) => bodyOf(node) ?? []);
  const found: LoopCall[] = [];
  let seenUpTo = 0;
  for (const body of bodies) {
    if (body.startIndex < seenUpTo) continue;
    seenUpTo = body.endIndex;
    for (const call of body.descendantsOfType(CALLS)) found.push(describe(call));
  }
  return found;
}

function bodyOf(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type !== 'member_expression') return field(node, 'body');
  if (!/^(forEach|map|flatMap)$/.test(node.lastChild?.text ?? '')) return undefined;
  return parts(field(node.parent, 'arguments')).find(isFunction);
}

function describe(call: SyntaxNode): LoopCall {
  const list = field(call, 'arguments');
  const values = parts(list);
  const callee = call.text.slice(0, (list ?? call).startIndex - call.startIndex);
  return {
    callee: LAST_NAMES.exec(callee.slice(-MAX_CALLEE_LENGTH))?.[0] ?? '',
    line: lineOf(call),
    constant: values.length > 0 && values.every(isLiteral),
  };
}

const isLiteral = (node: SyntaxNode): boolean =>
  LITERAL.test(node.type) &&
  node.descendantsOfType(['interpolation', 'template_substitution']).length === 0;
