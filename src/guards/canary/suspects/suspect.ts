import type { Judgement } from '../../../engine/verdict.js';
import { failuresIn, type TestCase, type TestReport } from '../../../testers/report/report.js';
import { shortList } from '../../../text/format.js';
import { failingAtStart, failingFiles, type Census } from '../../census/census.js';
import { failedWith, quotedName, type Inspection } from '../../guard.js';
import { belongsToTests } from '../../layout/test-files.js';

/** A part of the change that could be passing the tests in place of a fix. A run without it tells. */
export interface Suspect {
  path: string;
  /** It as a phrase, such as "the new test/setup.js". */
  description: string;
  /** The file without it. Missing when the whole file is the suspect. */
  without?: string;
}

/** The tests that failed at the start, and fail again in a run without some part of the change. */
export function relapses(census: Census, reports: readonly TestReport[]): TestCase[] {
  const fixed = new Set(failingAtStart(census).map(({ name }) => name));
  return failuresIn(reports).filter(({ name, whole }) => !whole && fixed.has(name));
}

/** The test files that loaded at the start, had a failure, and do not load without the suspects. */
function unloadable(
  { workspace, changes }: Inspection,
  census: Census,
  reports: readonly TestReport[],
): TestCase[] {
  // An edited test may well need a new helper.
  if (
    changes.some(({ path, kind }) => kind !== 'added' && belongsToTests(path, workspace.prefix))
  ) {
    return [];
  }
  const neverLoaded = failingAtStart(census)
    .filter(({ whole }) => whole)
    .map(({ file }) => file);
  const loaded = failingFiles(census).filter((file) => !neverLoaded.includes(file));
  return failuresIn(reports).filter(({ whole, file }) => whole && file && loaded.includes(file));
}

/** @param reports Those of a run without the suspects. */
export function judgeSuspects(
  inspection: Inspection,
  suspects: readonly Suspect[],
  { tester, census }: { tester: string; census: Census },
  reports: readonly TestReport[],
): Judgement | undefined {
  const failures = [...relapses(census, reports), ...unloadable(inspection, census, reports)];
  if (failures.length === 0) return undefined;
  return failedWith(
    `${tester} passes only because of ${shortList(suspects.map(({ description }) => description))}:`,
    failures.map(({ name }) => ({ message: `${quotedName(name)} fails without it` })),
    'The code must give the tests what it gives everyone else, and no test file may patch it for other tests. Remove that, and fix the code itself.',
  );
}
