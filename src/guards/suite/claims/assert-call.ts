import { replacing, type Edit } from '../edits.js';
import type { Call } from '../nodes.js';
import type { Strength } from '../suite.js';
import type { Claim, Falsifier } from './claim.js';
import { condition, impossibleBound } from './condition.js';
import { equality } from './equality.js';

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

/** Calls the opposite assertion. A bare function was imported by name, and its opposite was not. */
function callOpposite({ callee, method, methodNode }: Call): Edit | undefined {
  if (callee === method && !method.startsWith('assert_')) return undefined;
  const opposite = OPPOSITES.find((pair) => pair.includes(method))?.find((name) => name !== method);
  return opposite === undefined ? undefined : replacing(methodNode, opposite);
}

/** A call in the style of `assertEqual(a, b)`, in any language. */
export function assertCall(call: Call, falsifier: Falsifier): Claim {
  const { method, args } = call;
  const [left, right] = args;
  const verb = verbOf(method);
  const negation = callOpposite(call);
  const isEquality = EQUAL.test(verb) || (verb === 'almostequal' && args.length === 2);
  if (left && right && isEquality) return equality(left, right, falsifier, negation);
  if (left && /^(|ok|(is)?true|truthy)$/.test(verb)) return condition(left, falsifier);
  if (left && /^((is)?false|falsy|notok|refute)$/.test(verb)) {
    return condition(left, falsifier, false);
  }
  const bound = left && right && impossibleBound({ left, operator: verb, right }, falsifier);
  return {
    strength: strengthOf(method, args.length - 1),
    subject: args.slice(0, 1),
    expected: args.slice(1),
    falsify: bound ?? negation,
  };
}
