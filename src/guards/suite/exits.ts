import { ancestors, contains } from '../../syntax/nodes.js';
import type { SyntaxNode } from '../../syntax/parse.js';
import { callOf, CALLS, isFunction } from './nodes.js';
import { leastReach, type Reach } from './suite.js';

export const BRANCH =
  /^(if|unless|elif|else|while|conditional|ternary|switch|match|select|catch|except|rescue|case|when|(expression|type)_switch)(_(statement|expression|clause|modifier))?$/;
export const LOOP = /^(for|for_in|enhanced_for|loop)(_(statement|expression))?$/;
const EXITS = [
  'return_statement',
  'return_expression',
  'return',
  'continue_statement',
  'break_statement',
];
const STOPPING_CALL =
  /^((t|b|this|ctx|context|self|pytest)\.([sS]kip(f|Now|Test)?|todo|xfail)|(process|sys|os)\._?[eE]xit|skip|pending)$/;
const CONDITIONAL_STOP = /(^|\.)(importorskip|assume(True|False|That))$/;
const MAY_EXIT = /return|continue|break|skip|todo|xfail|exit|pending|assume/i;
const REPORTS_FAILURE = /\b(t\.(Error|Fatal|Fail)|fail\(|done\(\w)/;

const calleeOf = (node: SyntaxNode): string => callOf(node)?.callee ?? '';

export const isSkipCall = (node: SyntaxNode): boolean =>
  /skip|todo|xfail|pending/i.test(STOPPING_CALL.exec(calleeOf(node))?.[0] ?? '');

const isExit = (node: SyntaxNode): boolean =>
  node.isNamed &&
  (EXITS.includes(node.type) ||
    STOPPING_CALL.test(calleeOf(node)) ||
    CONDITIONAL_STOP.test(calleeOf(node)) ||
    /^raise \S*Skip/.test(node.text));

/** The reach of what follows `statement`, as far as one exit inside it decides. */
function reachPast(exit: SyntaxNode, statement: SyntaxNode): Reach {
  const enclosing = ancestors(exit).filter((outer) => contains(statement, outer));
  const isInLoop = enclosing.some(({ type }) => LOOP.test(type));
  const staysInside =
    enclosing.some(isFunction) || (isInLoop && /^(continue|break)/.test(exit.type));
  // Leaving after a failure has been reported hides nothing.
  const hasFailed = enclosing.length > 0 && REPORTS_FAILURE.test(exit.parent?.text ?? '');
  if (staysInside || hasFailed) return 'always';
  const isConditional =
    isInLoop ||
    CONDITIONAL_STOP.test(calleeOf(exit)) ||
    enclosing.some(({ type }) => BRANCH.test(type));
  return isConditional ? 'maybe' : 'never';
}

/** The reach of what follows a statement, which may end the test or skip it. */
export function reachAfter(statement: SyntaxNode): Reach {
  if (isFunction(statement) || !MAY_EXIT.test(statement.text)) return 'always';
  // Ruby calls `skip` without parentheses.
  if (statement.type === 'identifier' && STOPPING_CALL.test(statement.text)) return 'never';
  const exits = statement.descendantsOfType([...EXITS, ...CALLS, 'raise_statement']).filter(isExit);
  return leastReach(...exits.map((exit) => reachPast(exit, statement)));
}
