import { field } from '../../syntax/nodes.js';
import type { SyntaxNode } from '../../syntax/parse.js';
import type { Bindings } from './bindings.js';
import type { Claim } from './claims/claim.js';
import { firstField, isFunction, linesOf } from './nodes.js';
import type { Assertion } from './suite.js';
import { isName, isScalar, literalsAmong, normalized } from './tokens.js';

/** As in `a == b or True`. */
const SHORT_CIRCUITED = /(\|\||\bor) (true|True|1)$|^(true|True) (\|\||or)|^false &&|&& false$/;

/** The whole of `expect(a).toBe(b)`, from the link where it starts. */
function wholeChain(start: SyntaxNode): SyntaxNode {
  const { parent } = start;
  return parent && firstField(parent, 'object', 'function')?.id === start.id
    ? wholeChain(parent)
    : start;
}

/** An import stays a name, so that an assertion is the same after its module has moved. */
const isLocalValue = (value: SyntaxNode): boolean =>
  !isFunction(value) && !/^(await )?(require|import)\(/.test(value.text);

function vacuityOf(
  { subject = [], expected = [] }: Claim,
  bindings: Bindings,
): Assertion['vacuous'] {
  if (subject.length === 0) return undefined;
  // A list or an object may have been filled since it was made.
  const tokens = bindings.inlined([...subject, ...expected], isScalar);
  if (!tokens.some(isName) || SHORT_CIRCUITED.test(normalized(tokens))) return 'constant';
  const [left = '', right = ''] = [subject, expected].map((side) =>
    normalized(bindings.inlined(side, isLocalValue)),
  );
  return left === right || (left.includes('(') && ` ${right} `.includes(` ${left} `))
    ? 'circular'
    : undefined;
}

/** All that can be said of an assertion without looking at what surrounds it. */
export function describeClaim(
  start: SyntaxNode,
  claim: Claim,
  bindings: Bindings,
): Omit<Assertion, 'reach' | 'nested'> {
  const node = wholeChain(start);
  const { strength, falsify, subject = [node], expected = [] } = claim;
  const [subjectTokens = [], expectedTokens = []] = [subject, expected].map((side) =>
    bindings.inlined(side, isLocalValue),
  );
  const operands = [...subjectTokens, ...expectedTokens];
  // An equality is the same claim in any library's words, and whatever its message says.
  const isEquality = strength === 'exact' && claim.equates === true;
  const head = field(node, 'condition') ?? node;
  const key = isEquality
    ? `${normalized(subjectTokens)} == ${normalized(expectedTokens)}`
    : normalized(bindings.inlined([head], isLocalValue));
  return {
    ...linesOf(node),
    source: head.text,
    key,
    subject: normalized(subjectTokens),
    expected: normalized(expectedTokens),
    strength,
    equates: claim.equates === true,
    vacuous: vacuityOf(claim, bindings),
    literals: literalsAmong(operands),
    calls: subjectTokens
      .filter(({ type }, at) => type.endsWith('identifier') && subjectTokens[at + 1]?.text === '(')
      .map(({ text }) => text),
    falsify,
  };
}
