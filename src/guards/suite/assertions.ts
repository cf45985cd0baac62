import type { SyntaxNode } from '../../syntax/parse.js';
import type { Bindings } from './bindings.js';
import type { Claim } from './dialects/dialect.js';
import { field, isFunction, isName, isScalar, linesOf, literalsAmong, spelled } from './nodes.js';
import type { Assertion } from './suite.js';

/** The whole of `expect(a).toBe(b)`, from the link where it starts. */
function wholeChain(start: SyntaxNode): SyntaxNode {
  const { parent } = start;
  return parent && field(parent, 'object', 'function')?.id === start.id
    ? wholeChain(parent)
    : start;
}

/** An import stays a name, so that an assertion is the same after its module has moved. */
const isLocalValue = (value: SyntaxNode): boolean =>
  !isFunction(value) && !/^(await )?(require|import)\(/.test(value.text);

function hollowness(
  { subject = [], expected = [] }: Claim,
  bindings: Bindings,
): Assertion['hollow'] {
  if (subject.length === 0) return undefined;
  // A list or an object may have been filled since it was made.
  const tokens = bindings.inlined([...subject, ...expected], isScalar);
  if (
    !tokens.some(isName) ||
    /(\|\||\bor) (true|True|1)$|^(true|True) (\|\||or)|^false &&|&& false$/.test(spelled(tokens))
  ) {
    return 'constant';
  }
  const [left = '', right = ''] = [subject, expected].map((side) =>
    spelled(bindings.inlined(side, isLocalValue)),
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
    ? `${spelled(subjectTokens)} == ${spelled(expectedTokens)}`
    : spelled(bindings.inlined([head], isLocalValue));
  return {
    ...linesOf(node),
    source: head.text,
    key,
    subject: spelled(subjectTokens),
    expected: spelled(expectedTokens),
    strength,
    equates: claim.equates === true,
    hollow: hollowness(claim, bindings),
    literals: literalsAmong(operands),
    calls: subjectTokens
      .filter(({ type }, at) => type.endsWith('identifier') && subjectTokens[at + 1]?.text === '(')
      .map(({ text }) => text),
    falsify,
  };
}
