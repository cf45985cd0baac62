import { posix } from 'node:path';
import { casesIn, totalsOf, type TestCase, type TestReport } from '../../testers/report/report.js';
import { failingAtStart, failingFiles, type Census } from '../census/census.js';
import { textIn, type Inspection } from '../guard.js';
import type { TestsRun } from '../protection/test-machinery.js';
import { mayHoldTests, suitesIn, type Suites } from '../suite/changed-suites.js';
import { isReportedAs } from '../suite/naming.js';
import {
  falsifiedText,
  targetsOfAssertions,
  targetsOfFailures,
  targetsOfFile,
  type Target,
} from './targets.js';

const MAX_FILES = 40;

export interface CanaryPlan {
  targets: Target[];
  /** The falsified files, by path from the root. */
  files: Map<string, string>;
  /** Tests that went from failing to passing, but have no expectation that can be falsified. */
  missed: string[];
}

export interface CanarySubject extends TestsRun {
  census: Census;
  /** What the tester reports on the finished work. */
  now: readonly TestReport[];
}

/** The test files that hold any of these words. */
async function filesMentioning(
  { workspace, tree }: Inspection,
  words: readonly string[],
): Promise<string[]> {
  const patterns = words
    .filter((word) => word !== '')
    .slice(0, 200)
    .flatMap((word) => ['-e', word]);
  if (patterns.length === 0) return [];
  const found = await workspace.git.text(['grep', '-lzIF', ...patterns, tree], { allow: [1] });
  return found
    .split('\0')
    .map((entry) => entry.slice(tree.length + 1))
    .filter((path) => mayHoldTests(path, workspace.prefix));
}

const searchable = ({ name }: TestCase): string => name.replace(/(?<=^\w+)[[/(].*/s, '');

/** The test files that did not load at the start. */
function brokenFiles(
  { workspace }: Inspection,
  { census, now, byRunner, scripts }: CanarySubject,
): string[] {
  const failures = failingAtStart(census);
  const broken = failures
    .filter(({ whole }) => whole)
    .flatMap(({ file, trace = [] }) => file ?? trace.map(({ path }) => path));
  // A compiler that ran first may name files that the tests never load, so results count for more.
  const isUnread = !census.passed && failures.length === 0 && now.length === 0;
  const printed = byRunner || scripts.length > 0 ? census.mentioned.map(({ path }) => path) : [];
  const mentioned = isUnread ? [...scripts, ...printed] : [];
  return [...new Set([...broken, ...mentioned])].filter((path) =>
    mayHoldTests(path, workspace.prefix),
  );
}

/** The test files that probably never got their turn at the start, as when a package did not build. */
async function unreachedFiles(
  inspection: Inspection,
  { census, now, byRunner }: CanarySubject,
  broken: readonly string[],
): Promise<string[]> {
  const { workspace, tree } = inspection;
  const { passed, failed } = totalsOf(census.reports);
  const wasUnplaced = broken.length === 0 && failingAtStart(census).some(({ whole }) => whole);
  if ((!byRunner && now.length === 0) || census.passed || !(passed + failed === 0 || wasUnplaced)) {
    return [];
  }
  const known = new Set(casesIn(census.reports).map(({ name }) => name));
  const newcomers = casesIn(now).filter(
    ({ name, status }) => status === 'passed' && !known.has(name),
  );
  if (newcomers.length > 0) return filesMentioning(inspection, newcomers.map(searchable));
  const folders = new Set(failingFiles(census).map((path) => posix.dirname(path)));
  const all = (await workspace.list(tree)).filter(
    (path) =>
      path.startsWith(workspace.prefix) &&
      mayHoldTests(path, workspace.prefix) &&
      (passed + failed === 0 || folders.has(posix.dirname(path))),
  );
  return all.length <= MAX_FILES ? all : [];
}

/** Finds the tests that went from failing to passing, and falsifies what they expect. */
export async function planCanary(
  inspection: Inspection,
  subject: CanarySubject,
): Promise<CanaryPlan> {
  const { workspace, tree, changes } = inspection;
  const { census } = subject;
  const changed = new Set(changes.map(({ path }) => path));
  const suites: Suites = new Map();
  const load = async (paths: readonly string[]): Promise<void> => {
    const wanted = [...new Set(paths)].filter(
      (path) => !suites.has(path) && mayHoldTests(path, workspace.prefix),
    );
    for (const [path, suite] of await suitesIn(workspace, tree, wanted.slice(0, MAX_FILES))) {
      suites.set(path, suite);
    }
  };

  const failures = failingAtStart(census).filter(({ whole }) => !whole);
  const broken = brokenFiles(inspection, subject);
  const unreached = await unreachedFiles(inspection, subject, broken);
  const find = (): Target[] => targetsOfFailures(failures, suites, (path) => !changed.has(path));
  const unfound = (targets: readonly Target[]): TestCase[] =>
    failures.filter(
      ({ name }) =>
        !targets.some(
          ({ names, test }) => names.includes(name) || (test && isReportedAs(test, name)),
        ),
    );
  await load([...broken, ...failingFiles(census), ...unreached]);
  await load(await filesMentioning(inspection, unfound(find()).map(searchable)));

  const trace = [
    ...failingAtStart(census).flatMap((failure) => failure.trace ?? []),
    ...census.mentioned,
  ].filter(({ path }) => !changed.has(path));
  const named = find();
  const intact = new Map([...suites].filter(([path]) => !changed.has(path)));
  named.push(...targetsOfAssertions(unfound(named), intact));
  // A test that cannot be found has been renamed, and one that the loop required is new.
  const edited =
    census.passed || unfound(named).length > 0
      ? [...changed].filter((path) => mayHoldTests(path, workspace.prefix))
      : [];
  await load(edited);
  const assumed = [...new Set([...broken, ...unreached, ...edited])]
    .flatMap((path) => targetsOfFile(path, suites, trace))
    .filter(({ test }) => !test || !named.some((other) => other.test === test))
    .map((target) => ({ ...target, presumed: !broken.includes(target.path) }));
  const isFalsified = ({ falsified }: Target): boolean => falsified.length > 0;
  const targets = [...named, ...assumed].filter(isFalsified);

  const files = new Map<string, string>();
  for (const path of new Set(
    targets.flatMap(({ falsified }) => falsified.map((entry) => entry.path)),
  )) {
    files.set(path, falsifiedText(path, await textIn(workspace, tree, path), targets));
  }
  return {
    targets,
    files,
    missed: targets.some(({ path, presumed }) => presumed && edited.includes(path))
      ? []
      : unfound(targets).map(({ name }) => name),
  };
}
