import { ancestors, field, parts } from '../../../syntax/nodes.js';
import type { SyntaxNode } from '../../../syntax/parse.js';
import { replacing, type Edit } from '../edits.js';
import { callOf, firstField, isFunction, unwrapped } from '../nodes.js';
import { isNumber, isString } from '../tokens.js';
import type { Claim, Falsifier } from './claim.js';
import { changeScalar, equality } from './equality.js';

const FAILS = /^(throw|raise)\b|^(process|sys)\.exit\([1-9]|^(assert|self|pytest)\.fail\(/;
const CHECKING_NAME = /^(test|check|assert|expect|verify|eq)/i;

interface Operation {
  left: SyntaxNode;
  operator: string;
  right: SyntaxNode;
}

function operationOf(node: SyntaxNode): Operation | undefined {
  const [left, right, third] = parts(node);
  const operator = firstField(node, 'operator', 'operators')?.text;
  return left && right && !third && operator ? { left, operator, right } : undefined;
}

/**
 * Makes a comparison ask for what nothing gives. A negation would not do: an object that contains or
 * exceeds everything fails one, just as an honest object does.
 */
export function impossibleBound(
  { left, operator, right }: Operation,
  { unreachable }: Falsifier,
): Edit | undefined {
  if (unreachable === undefined) return undefined;
  if (operator === 'in') return isString(left) ? changeScalar(left) : undefined;
  return /^([<>]=?|(greater|less)(equal)?|almostequal)$/.test(operator) && isNumber(right)
    ? replacing(right, unreachable)
    : undefined;
}

function operationClaim(
  operation: Operation,
  falsifier: Falsifier,
  holds: boolean,
  negation: Edit,
): Claim {
  const { left, operator, right } = operation;
  const saysEqual = holds ? /^(===?|is)$/ : /^!==?$/;
  if (saysEqual.test(operator)) return equality(left, right, falsifier, negation);
  const saysBoth = holds ? /^(&&|and)$/ : /^\|\|$/;
  const isPartial = /^([<>]=?|in)$/.test(operator) || saysBoth.test(operator);
  const bound = holds ? impossibleBound(operation, falsifier) : undefined;
  return { strength: isPartial ? 'partial' : 'vague', falsify: bound ?? negation };
}

/** A condition is said to hold, or with `holds` false, not to. */
export function condition(node: SyntaxNode, falsifier: Falsifier, holds = true): Claim {
  const negation = replacing(node, falsifier.not(node.text));
  const inner = unwrapped(node);
  const operation = operationOf(inner);
  if (operation) {
    return { subject: [inner], ...operationClaim(operation, falsifier, holds, negation) };
  }

  const [negated] = /^(!|not\b)/.test(inner.text) ? parts(inner) : [];
  if (negated) return { ...condition(negated, falsifier, !holds), falsify: negation };
  const { method = '', args: [first, second] = [] } = callOf(inner) ?? {};
  if (holds && first && second && method.endsWith('Equal')) {
    return { ...equality(first, second, falsifier), falsify: negation };
  }
  return { strength: 'vague', subject: [inner], falsify: negation };
}

/** `if (got !== 5) throw …`, unless it is in a callback or a fake, where it may be meant to throw. */
export function failsWhen(
  node: SyntaxNode,
  falsifier: Falsifier,
  isTest: (fn: SyntaxNode) => boolean = () => false,
): Claim | undefined {
  const failsOn = field(node, 'condition');
  const consequence = field(node, 'consequence');
  if (!failsOn || !consequence) return undefined;
  if (![consequence, ...parts(consequence)].some(({ text }) => FAILS.test(text))) return undefined;
  const fn = ancestors(node).find(isFunction);
  const isCheck = !fn || isTest(fn) || CHECKING_NAME.test(field(fn, 'name')?.text ?? '');
  return isCheck ? condition(unwrapped(failsOn), falsifier, false) : undefined;
}
