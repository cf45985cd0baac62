import { oneLine } from '../../text/truncate.js';
import type { Objection } from '../guard.js';
import { isLooser, objectionAt, runsLess, type Comparison, type Weakening } from './comparison.js';
import { newOwnNames } from './mocks.js';
import type { PlacedAssertion } from './pairing.js';

const BUILT_IN = /^(Number|String|Boolean|parse(Int|Float)|int|str|float|list|len|abs|max|min)$/;

const quoted = ({ source }: PlacedAssertion): string => `\`${oneLine(source, 100)}\``;

function repeatsAnother(
  old: PlacedAssertion,
  next: PlacedAssertion,
  { before }: Comparison,
): boolean {
  const isCopy = next.key !== old.key && before.assertions.some(({ key }) => key === next.key);
  return isCopy && next.literals.length > 0 && next.subject !== old.subject;
}

function stopsCallingCode(
  old: PlacedAssertion,
  next: PlacedAssertion,
  comparison: Comparison,
): boolean {
  // A new helper may be making the call.
  if (old.calls.length === 0 || comparison.added.some(({ test }) => !test)) return false;
  const ownNames = newOwnNames(next.path, comparison);
  return (
    next.calls.length > 0 &&
    next.calls.every((call) => ownNames.includes(call) || BUILT_IN.test(call))
  );
}

/** How `next` checks less than `old`, as a clause. */
function weaknessOf(
  old: PlacedAssertion,
  next: PlacedAssertion,
  comparison: Comparison,
): string | undefined {
  if (runsLess(next, old)) {
    return next.runs === 'never' ? 'which can no longer fail the test' : 'which may no longer run';
  }
  if (next.vacuous) return 'which holds whatever the code does';
  if (isLooser(next, old)) return 'which accepts more';
  if (repeatsAnother(old, next, comparison)) return 'which only repeats another';
  if (stopsCallingCode(old, next, comparison)) return 'which no longer calls the code';
  return undefined;
}

/** Prefers one about the same subject, then one in the same test, and of those one that is no weaker. */
function replacementOf(
  old: PlacedAssertion,
  free: readonly PlacedAssertion[],
  comparison: Comparison,
): PlacedAssertion | undefined {
  const test = old.test && comparison.successors.get(old.test);
  const nearby = free.filter((next) => next.test === test);
  const alike = [...nearby, ...free].filter(({ subject }) => subject === old.subject);
  const candidates =
    alike.length > 0
      ? alike
      : [...nearby.filter(({ expected }) => expected === old.expected), ...nearby];
  return candidates.find((next) => !weaknessOf(old, next, comparison)) ?? candidates[0];
}

/** Finds a replacement for each of these assertions among the added ones, and judges it. */
export function judgeLostAssertions(
  lost: readonly PlacedAssertion[],
  comparison: Comparison,
): Weakening {
  const objections: Objection[] = [];
  const gaps: string[] = [];
  const free = new Set(comparison.added);
  for (const old of lost) {
    const next = replacementOf(old, [...free], comparison);
    if (!next) {
      objections.push(objectionAt(old, `${quoted(old)} was removed or commented out`));
      continue;
    }
    free.delete(next);
    const weakness = weaknessOf(old, next, comparison);
    const change =
      old.key === next.key
        ? `${quoted(old)} is now in code`
        : `${quoted(old)} became ${quoted(next)}`;
    if (weakness) {
      objections.push(objectionAt(next, `${change}, ${weakness}`));
    } else {
      const changed = old.source === next.source ? `the code around ${quoted(old)}` : change;
      gaps.push(`changed expectation in ${next.path}:${next.line}: ${changed}`);
    }
  }
  return { objections, gaps };
}
