import type { Suites } from '../suite/changed-suites.js';
import { judgeLostAssertions } from './assertions.js';
import { compareSuites, type Weakening } from './comparison.js';
import { newMocks } from './mocks.js';
import { judgeTest, newlyExclusive } from './tests.js';

/**
 * How the tests in some files are weaker after a change than before it.
 * @param failing The files whose tests failed at the start, changed or not.
 */
export function weakening(before: Suites, after: Suites, failing: Suites = new Map()): Weakening {
  const comparison = compareSuites(before, after);
  const ofTests = new Map(
    comparison.before.tests.map((test) => [test, judgeTest(test, comparison)]),
  );
  // A test that was removed or skipped is named once, and not again for each of its assertions.
  const lost = comparison.lost.filter(({ test }) => !test || !ofTests.get(test)?.objections.length);
  const found = [...ofTests.values(), judgeLostAssertions(lost, comparison)].flatMap(
    (some) => some ?? [],
  );
  return {
    objections: [
      ...found.flatMap(({ objections }) => objections),
      ...newlyExclusive(comparison),
      ...newMocks(comparison, failing),
    ],
    gaps: found.flatMap(({ gaps }) => gaps),
  };
}
