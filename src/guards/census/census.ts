import {
  failuresIn,
  type Location,
  type TestCase,
  type TestReport,
} from '../../testers/report/report.js';
import { unique } from '../../values/lists.js';
import { mayHoldTests } from '../suite/changed-suites.js';

/** What one tester reported before any agent ran. It is plain data, kept in the ledger. */
export interface Census {
  /** The tester met its `expect`. */
  passed: boolean;
  reports: TestReport[];
  /** The places in the project that its output points to, for when it named no failing test. */
  mentioned: Location[];
  /** The test files that the command itself changed, as a formatter may. */
  rewrote?: string[];
  /** The tests that failed in their setup, and so never reached a skip in their own body. */
  maySkip?: string[];
}

/** The failures that the work has to fix. A tester that passed in spite of some tolerates them. */
export const failingAtStart = ({ passed, reports }: Census): TestCase[] =>
  passed ? [] : failuresIn(reports);

export const placesOfFailures = (census: Census): Location[] => [
  ...failingAtStart(census).flatMap(({ trace = [] }) => trace),
  ...census.mentioned,
];

/** The files that the failures at the start point to. */
export function failingFiles(census: Census): string[] {
  const files = failingAtStart(census).flatMap(({ file }) => file ?? []);
  return unique([...files, ...placesOfFailures(census).map(({ path }) => path)]);
}

/** The test files in which tests failed. */
export function failingTestFiles(reports: readonly TestReport[], prefix: string): string[] {
  const files = failuresIn(reports).flatMap(
    ({ file, trace = [] }) =>
      file ?? trace.findLast(({ path }) => mayHoldTests(path, prefix))?.path ?? [],
  );
  return unique(files);
}
