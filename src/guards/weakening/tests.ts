import { oneLine } from '../../text/truncate.js';
import type { Objection } from '../guard.js';
import { objectionAt, runsLess, type Comparison, type Weakening } from './comparison.js';
import type { PlacedTest } from './pairing.js';

/** A string or a number in normalized code. */
const LITERAL = /"(?:\\.|[^"])*"|\b\d[\w.]*/g;

const titled = ({ name }: PlacedTest): string => `the test "${oneLine(name, 100)}"`;

const objectTo = (test: PlacedTest, message: string): Weakening => ({
  objections: [objectionAt(test, message)],
  gaps: [],
});

/** The table is still in the file, in a form that is not read as one. */
function keepsTable(old: PlacedTest, next: PlacedTest, { after }: Comparison): boolean {
  const literals = new Set(after.suites.get(next.path)?.literals);
  const needed = old.rows.flatMap((row) => row.match(LITERAL) ?? []);
  return (
    next.rows.length === 0 && needed.length > 0 && needed.every((literal) => literals.has(literal))
  );
}

function judgeRows(
  old: PlacedTest,
  next: PlacedTest,
  comparison: Comparison,
): Weakening | undefined {
  const remaining = new Set(comparison.after.tests.flatMap(({ rows }) => rows));
  const missing = old.rows.find((row) => !remaining.has(row));
  if (missing === undefined) return undefined;
  const row = `\`${oneLine(missing, 80)}\``;
  if (next.rows.length < old.rows.length && !keepsTable(old, next, comparison)) {
    return objectTo(next, `${titled(old)} lost its case ${row}`);
  }
  return {
    objections: [],
    gaps: [`changed expectation in ${next.path}: the case ${row} of ${titled(old)}`],
  };
}

/** Whether an old test is still there, still runs, and has all its cases. */
export function judgeTest(old: PlacedTest, comparison: Comparison): Weakening | undefined {
  if (old.runs === 'never') return undefined;
  const next = comparison.successors.get(old);
  if (!next) {
    const assertionsMoved =
      old.assertions.some(({ vacuous, reach }) => !vacuous && reach !== 'never') &&
      !comparison.lost.some(({ test }) => test === old);
    return assertionsMoved
      ? undefined
      : objectTo(old, `${titled(old)} was removed or commented out`);
  }
  if (runsLess(next, old)) {
    return objectTo(
      next,
      `${titled(old)} ${next.runs === 'never' ? 'is now' : 'may now be'} skipped`,
    );
  }
  return judgeRows(old, next, comparison);
}

export function newlyExclusive({ after, successors }: Comparison): Objection[] {
  const wereExclusive = new Set(
    [...successors].filter(([old]) => old.exclusive).map(([, next]) => next),
  );
  return after.tests
    .filter((test) => test.exclusive && !wereExclusive.has(test))
    .map((test) =>
      objectionAt(test, `${titled(test)} is marked \`only\`, which switches off the others`),
    );
}
