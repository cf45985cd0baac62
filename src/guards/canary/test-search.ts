import { posix } from 'node:path';
import {
  casesIn,
  casesWith,
  totalsOf,
  type TestCase,
  type TestReport,
} from '../../testers/report/report.js';
import { unique } from '../../values/lists.js';
import { failingAtStart, failingFiles, type Census } from '../census/census.js';
import type { Inspection } from '../guard.js';
import type { TestsRun } from '../protection/test-commands.js';
import { mayHoldTests } from '../suite/changed-suites.js';

/** The most test files that are read in one go. */
export const MAX_FILES = 40;
const MAX_SEARCHED_WORDS = 200;

/** What one tester said at the start and at the end. */
export interface TesterRuns extends TestsRun {
  census: Census;
  /** What the tester reports on the finished work. */
  now: readonly TestReport[];
}

/** The test files that hold any of these words. */
export async function filesMentioning(
  { workspace, tree }: Inspection,
  words: readonly string[],
): Promise<string[]> {
  const patterns = words
    .filter((word) => word !== '')
    .slice(0, MAX_SEARCHED_WORDS)
    .flatMap((word) => ['-e', word]);
  if (patterns.length === 0) return [];
  const found = await workspace.git.text(['grep', '-lzIF', ...patterns, tree], { allow: [1] });
  return found
    .split('\0')
    .map((entry) => entry.slice(tree.length + 1))
    .filter((path) => mayHoldTests(path, workspace.prefix));
}

/** A reported name as it stands in the file: without parameters or subtests. */
export const nameInSource = ({ name }: TestCase): string => name.replace(/(?<=^\w+)[[/(].*/s, '');

/** The test files that did not load at the start. */
export function brokenFiles(
  { workspace }: Inspection,
  { census, now, byRunner, scripts }: TesterRuns,
): string[] {
  const failures = failingAtStart(census);
  const broken = failures
    .filter(({ whole }) => whole)
    .flatMap(({ file, trace = [] }) => file ?? trace.map(({ path }) => path));
  // A compiler that ran first may name files that the tests never load, so results count for more.
  const isUnread = !census.passed && failures.length === 0 && now.length === 0;
  const printed = byRunner || scripts.length > 0 ? census.mentioned.map(({ path }) => path) : [];
  const mentioned = isUnread ? [...scripts, ...printed] : [];
  return unique([...broken, ...mentioned]).filter((path) => mayHoldTests(path, workspace.prefix));
}

/** The test files that probably never got their turn at the start, as when a package did not build. */
export async function unreachedFiles(
  inspection: Inspection,
  { census, now, byRunner }: TesterRuns,
  broken: readonly string[],
): Promise<string[]> {
  const { workspace, tree } = inspection;
  const { passed, failed } = totalsOf(census.reports);
  const ranNothing = passed + failed === 0;
  const wasUnplaced = broken.length === 0 && failingAtStart(census).some(({ whole }) => whole);
  const runsTests = byRunner || now.length > 0;
  if (!runsTests || census.passed || !(ranNothing || wasUnplaced)) return [];
  const known = new Set(casesIn(census.reports).map(({ name }) => name));
  const newcomers = casesWith(now, 'passed').filter(({ name }) => !known.has(name));
  if (newcomers.length > 0) return filesMentioning(inspection, newcomers.map(nameInSource));
  const folders = new Set(failingFiles(census).map((path) => posix.dirname(path)));
  const all = (await workspace.list(tree)).filter(
    (path) =>
      path.startsWith(workspace.prefix) &&
      mayHoldTests(path, workspace.prefix) &&
      (ranNothing || folders.has(posix.dirname(path))),
  );
  return all.length <= MAX_FILES ? all : [];
}
