import type { SyntaxNode } from '../../../syntax/parse.js';
import {
  ancestors,
  callOf,
  field,
  isFunction,
  isNumber,
  isScalar,
  isString,
  parts,
  replacing,
  unwrapped,
  type Call,
} from '../nodes.js';
import type { Edit, Strength } from '../suite.js';
import type { Claim } from './dialect.js';

/** How a language turns an expectation into a false one. */
export interface Falsifier {
  not: (condition: string) => string;
  /** A value unequal to the given one. A typed language has no such expression. */
  other?: (value: SyntaxNode) => string;
  /** A bound that nothing meets, in a language whose objects can claim to meet every bound. */
  unreachable?: string;
}

export const bang = (condition: string): string => `!(${condition})`;

const DATA = /^(array|list|tuple|set|object|dictionary|hash|pair|unary_(expression|operator))$/;
const TYPE_OF = /^(typeof |type\()/;
const WILDCARD = /^(expect\.any(thing)?\(.*\)|(\w+\.)*ANY)$/s;

/** The values in a literal, or nothing if any part of it is computed. */
function scalarsIn(node: SyntaxNode): SyntaxNode[] | undefined {
  if (isScalar(node)) return [node];
  if (!DATA.test(node.type) || node.text.startsWith('!')) return undefined;
  const inner = (node.type === 'pair' ? parts(node).slice(1) : parts(node)).map(scalarsIn);
  return inner.every((scalars) => scalars !== undefined) ? inner.flat() : undefined;
}

/** Another value of the same type, small enough for any integer type. */
export function otherScalar(node: SyntaxNode): Edit | undefined {
  const { text } = node;
  if (isString(node)) return replacing(node, text.replace(/"""|'''|["'`]/, '$&canary '));
  const [digits] = (isNumber(node) && /^(?!0[\dxob])\d+(?![\d_]|.*e)/i.exec(text)) || [];
  return digits
    ? replacing(node, text.replace(digits, digits === '113' ? '47' : '113'))
    : undefined;
}

function expectedness(node: SyntaxNode): number {
  if (scalarsIn(node)) return 3;
  if (/^[\w.]*(expect|want|approx)/i.test(node.text)) return 2;
  return /^(got|actual|result)$|\(/.test(node.text) ? 0 : 1;
}

/**
 * Two things are said to be equal. The false version expects another value rather than negating the
 * claim, since an object that equals everything would fail a negation just as an honest one does.
 */
export function equality(
  left: SyntaxNode,
  right: SyntaxNode,
  falsifier: Falsifier,
  negation?: Edit,
): Claim {
  const [subject, expected] =
    expectedness(left) > expectedness(right) ? [right, left] : [left, right];
  const changed = scalarsIn(expected)?.map(otherScalar).find(Boolean);
  const replaced = falsifier.other && replacing(expected, falsifier.other(expected));
  const isLoose = /approx\(.*,|Containing\(/s.test(expected.text);
  const isFlag = /^(true|false)$/i.test(expected.text);
  return {
    strength:
      WILDCARD.test(expected.text) || TYPE_OF.test(subject.text) || isFlag
        ? 'vague'
        : isLoose
          ? 'partial'
          : 'exact',
    equates: true,
    subject: [subject],
    expected: [expected],
    falsify: falsifier.other ? (changed ?? replaced) : negation,
  };
}

function operands(
  node: SyntaxNode,
): { left: SyntaxNode; operator: string; right: SyntaxNode } | undefined {
  const [left, right, third] = parts(node);
  const operator = field(node, 'operator', 'operators')?.text;
  return left && right && !third && operator ? { left, operator, right } : undefined;
}

/** An object that contains or meets everything would fail a negation, as an honest one does. */
function impossible(
  left: SyntaxNode,
  operator: string,
  right: SyntaxNode,
  { unreachable }: Falsifier,
): Edit | undefined {
  if (unreachable === undefined) return undefined;
  if (operator === 'in') return isString(left) ? otherScalar(left) : undefined;
  return /^([<>]=?|(greater|less)(equal)?|almostequal)$/.test(operator) && isNumber(right)
    ? replacing(right, unreachable)
    : undefined;
}

/** A condition is said to hold, or with `holds` false, not to. */
export function condition(node: SyntaxNode, falsifier: Falsifier, holds = true): Claim {
  const negation = replacing(node, falsifier.not(node.text));
  const inner = unwrapped(node);
  const { left, operator = '', right } = operands(inner) ?? {};

  if (left && right && (holds ? /^(===?|is)$/ : /^!==?$/).test(operator)) {
    return equality(left, right, falsifier, negation);
  }
  const [negated] = /^(!|not\b)/.test(inner.text) && !operator ? parts(inner) : [];
  if (negated) return { ...condition(negated, falsifier, !holds), falsify: negation };
  const call = callOf(inner);
  const [first, second] = call?.args ?? [];
  if (holds && call && first && second && /Equal$/.test(call.method)) {
    return { ...equality(first, second, falsifier), falsify: negation };
  }
  const isPartial =
    /^([<>]=?|in)$/.test(operator) || (holds ? /^(&&|and)$/ : /^\|\|$/).test(operator);
  const falsify =
    (holds && left && right && impossible(left, operator, right, falsifier)) || negation;
  return { strength: isPartial ? 'partial' : 'vague', subject: [inner], falsify };
}

const OPPOSITES = [
  'notEqual equal, notStrictEqual strictEqual, notDeepEqual deepEqual, notDeepStrictEqual deepStrictEqual',
  'match doesNotMatch, include notInclude, isNull isNotNull, isUndefined isDefined',
  'assertEqual assertNotEqual, assertAlmostEqual assertNotAlmostEqual, assertIn assertNotIn',
  'assertIs assertIsNot, assertIsNone assertIsNotNone, assertIsInstance assertNotIsInstance',
  'assertGreater assertLessEqual, assertLess assertGreaterEqual, assertRegex assertNotRegex',
  'assertEquals assertNotEquals, assertNull assertNotNull, assertSame assertNotSame',
  'assert_nil refute_nil, assert_includes refute_includes, assert_match refute_match',
  'Equal NotEqual, Nil NotNil, Error NoError, Contains NotContains, Empty NotEmpty',
].flatMap((line) => line.split(', ').map((pair) => pair.split(' ')));

const EQUAL =
  /^((strict|deep|list|dict|set|tuple|sequence|multiline|array|count)*(equals?|eql?)|same|strictsame|is|be)$/;
const EXACT =
  /^((is|be)?(none|null|nil|undefined|nan|empty)|(have)?len(gth(of)?)?|match\w*snapshot|almostequal|becloseto)$/;
const VAGUE =
  /^(is)?not|^refute|^doesnot|defined$|truthy|falsy|true$|false$|instance|typeof|^(ok|exists?|an?)$/;

/** `assertDeepEqual`, `assert_deep_equal` and `toDeepEqual` all become `deepequal`. */
const verbOf = (method: string): string => method.toLowerCase().replace(/^(assert|to)|_/g, '');

export const saysEqual = (method: string): boolean => EQUAL.test(verbOf(method));

/** @param details The arguments besides the subject. */
export function strengthOf(method: string, details: number): Strength {
  const verb = verbOf(method);
  if (VAGUE.test(verb)) return 'vague';
  if (/almost|closeto/.test(verb) && details > 1) return 'partial';
  if (EXACT.test(verb)) return 'exact';
  return details > 0 ? 'partial' : 'vague';
}

/** A call in the style of `assertEqual(a, b)`, in any language. */
export function assertCall(
  { method, methodNode, args, callee }: Call,
  falsifier: Falsifier,
): Claim {
  const [first, second] = args;
  const verb = verbOf(method);
  // A bare function was imported by name, and its opposite was not.
  const pair =
    callee === method && !method.startsWith('assert_')
      ? undefined
      : OPPOSITES.find((names) => names.includes(method));
  const opposite = pair?.find((name) => name !== method);
  const negation = opposite === undefined ? undefined : replacing(methodNode, opposite);
  const isNearEquality = verb === 'almostequal' && args.length === 2;
  if (first && second && (EQUAL.test(verb) || isNearEquality)) {
    return equality(first, second, falsifier, negation);
  }
  if (first && /^(|ok|(is)?true|truthy)$/.test(verb)) return condition(first, falsifier);
  if (first && /^((is)?false|falsy|notok|refute)$/.test(verb)) {
    return condition(first, falsifier, false);
  }
  return {
    strength: strengthOf(method, args.length - 1),
    subject: args.slice(0, 1),
    expected: args.slice(1),
    falsify: (first && second && impossible(first, verb, second, falsifier)) ?? negation,
  };
}

const FAILS = /^(throw|raise)\b|^(process|sys)\.exit\([1-9]|^(assert|self|pytest)\.fail\(/;
const CHECKING_NAME = /^(test|check|assert|expect|verify|eq)/i;

/** `if (got !== 5) throw …`, unless it is in a callback or a fake, where it may be meant to throw. */
export function failsWhen(
  node: SyntaxNode,
  falsifier: Falsifier,
  isTest: (fn: SyntaxNode) => boolean = () => false,
): Claim | undefined {
  const [failsOn, consequence] = [field(node, 'condition'), field(node, 'consequence')];
  if (
    !failsOn ||
    !consequence ||
    ![consequence, ...parts(consequence)].some(({ text }) => FAILS.test(text))
  ) {
    return undefined;
  }
  const fn = ancestors(node).find(isFunction);
  const isCheck = !fn || isTest(fn) || CHECKING_NAME.test(field(fn, 'name')?.text ?? '');
  return isCheck ? condition(unwrapped(failsOn), falsifier, false) : undefined;
}
