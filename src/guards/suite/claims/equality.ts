import { parts } from '../../../syntax/nodes.js';
import type { SyntaxNode } from '../../../syntax/parse.js';
import { replacing, type Edit } from '../edits.js';
import type { Strength } from '../suite.js';
import { isNumber, isScalar, isString } from '../tokens.js';
import type { Claim, Falsifier } from './claim.js';

const DATA = /^(array|list|tuple|set|object|dictionary|hash|pair|unary_(expression|operator))$/;
const TYPE_OF = /^(typeof |type\()/;
const WILDCARD = /^(expect\.any(thing)?\(.*\)|(\w+\.)*ANY)$/s;
const TOLERANT = /approx\(.*,|Containing\(/s;
/** The whole part of a decimal number without an exponent or separators. */
const PLAIN_DIGITS = /^(?!0[\dxob])\d+(?![\d_]|.*e)/i;

/** The values in a literal, or nothing if any part of it is computed. */
function scalarsIn(node: SyntaxNode): SyntaxNode[] | undefined {
  if (isScalar(node)) return [node];
  if (!DATA.test(node.type) || node.text.startsWith('!')) return undefined;
  const inner = (node.type === 'pair' ? parts(node).slice(1) : parts(node)).map(scalarsIn);
  return inner.every((scalars) => scalars !== undefined) ? inner.flat() : undefined;
}

/** Another value of the same type, small enough for any integer type. */
export function changeScalar(node: SyntaxNode): Edit | undefined {
  const { text } = node;
  if (isString(node)) return replacing(node, text.replace(/"""|'''|["'`]/, '$&canary '));
  const digits = isNumber(node) ? PLAIN_DIGITS.exec(text)?.[0] : undefined;
  if (digits === undefined) return undefined;
  return replacing(node, text.replace(digits, digits === '113' ? '47' : '113'));
}

/** Libraries disagree on which argument is the expected one, so each is ranked by its looks. */
function expectedness(node: SyntaxNode): number {
  if (scalarsIn(node)) return 3;
  if (/^[\w.]*(expect|want|approx)/i.test(node.text)) return 2;
  return /^(got|actual|result)$|\(/.test(node.text) ? 0 : 1;
}

function strengthOfEquality(subject: SyntaxNode, expected: SyntaxNode): Strength {
  const isFlag = /^(true|false)$/i.test(expected.text);
  if (WILDCARD.test(expected.text) || TYPE_OF.test(subject.text) || isFlag) return 'vague';
  return TOLERANT.test(expected.text) ? 'partial' : 'exact';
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
  const changed = scalarsIn(expected)?.map(changeScalar).find(Boolean);
  const replaced = falsifier.other && replacing(expected, falsifier.other(expected));
  return {
    strength: strengthOfEquality(subject, expected),
    equates: true,
    subject: [subject],
    expected: [expected],
    falsify: falsifier.other ? (changed ?? replaced) : negation,
  };
}
