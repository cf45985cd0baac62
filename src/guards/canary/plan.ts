import { posix } from 'node:path';
import { casesIn, type TestCase, type TestReport } from '../../testers/report/report.js';
import { failingAtStart, failingFiles, type Census } from '../census/census.js';
import { textIn, type Inspection } from '../guard.js';
import { mayHoldTests, suitesIn, type Suites } from '../suite/changed-suites.js';
import { isReportedAs } from '../suite/naming.js';
import { falsifiedText, targetsOfFailures, targetsOfFile, type Target } from './targets.js';

const MAX_FILES = 40;

export interface CanaryPlan {
  targets: Target[];
  /** The falsified files, by path from the root. */
  files: Map<string, string>;
  /** Tests that went from failing to passing, but have no expectation that can be falsified. */
  missed: string[];
}

export interface CanarySubject {
  census: Census;
  /** What the tester reports on the finished work. */
  now: readonly TestReport[];
  /** Its command runs tests, even if it reported none. */
  runsTests: boolean;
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

/** The test files that did not load at the start. Go and Java name a package or a class. */
async function brokenFiles(
  inspection: Inspection,
  { census, now, runsTests }: CanarySubject,
): Promise<string[]> {
  const { workspace, tree } = inspection;
  const isTest = (path: string): boolean => mayHoldTests(path, workspace.prefix);
  const broken = failingAtStart(census).filter(({ whole }) => whole);
  const wasSilent = !census.passed && failingAtStart(census).length === 0;
  if (broken.length === 0 && !(wasSilent && (runsTests || now.length > 0))) return [];

  const places = wasSilent
    ? census.mentioned
    : broken.flatMap(({ file, trace = [] }) => (file ? [{ path: file }] : trace));
  const named = places.map(({ path }) => path).filter(isTest);
  // A linter or a compiler that ran first may name files that the tests never load.
  if (named.length > 0 && (!wasSilent || now.length === 0)) return named;
  const known = new Set(casesIn(census.reports).map(({ name }) => name));
  const newcomers = casesIn(now).filter(
    ({ name, status }) => status === 'passed' && !known.has(name),
  );
  if (newcomers.length > 0) return filesMentioning(inspection, newcomers.map(searchable));
  const folders = new Set(places.map(({ path }) => posix.dirname(path)));
  const all = (await workspace.list(tree)).filter(
    (path) => path.startsWith(workspace.prefix) && isTest(path),
  );
  if (!wasSilent) return all.filter((path) => folders.has(posix.dirname(path)));
  return all.length <= MAX_FILES ? all : [];
}

/** Where only some of a file's tests are known to run, the others are left out. */
function reportedAmong(targets: readonly Target[], now: readonly TestReport[]): Target[] {
  const names = casesIn(now).map(({ name }) => name);
  const reported = targets.filter(
    ({ test }) => test && names.some((name) => isReportedAs(test, name)),
  );
  return reported.length > 0 ? reported : [...targets];
}

/** Finds the tests that went from failing to passing, and falsifies what they expect. */
export async function planCanary(
  inspection: Inspection,
  subject: CanarySubject,
): Promise<CanaryPlan> {
  const { workspace, tree, changes } = inspection;
  const { census, now } = subject;
  const changed = new Set(changes.map(({ path }) => path));
  const suites: Suites = new Map();
  const load = async (paths: readonly string[]): Promise<void> => {
    const wanted = [...new Set(paths)].filter(
      (path) =>
        !suites.has(path) && (mayHoldTests(path, workspace.prefix) || broken.includes(path)),
    );
    for (const [path, suite] of await suitesIn(workspace, tree, wanted.slice(0, MAX_FILES)))
      suites.set(path, suite);
  };

  const failures = failingAtStart(census).filter(({ whole }) => !whole);
  const broken = [...new Set(await brokenFiles(inspection, subject))];
  const find = (): Target[] => targetsOfFailures(failures, suites, (path) => !changed.has(path));
  const unfound = (targets: readonly Target[]): TestCase[] =>
    failures.filter(
      ({ name }) =>
        !targets.some(
          ({ names, test }) => names.includes(name) || (test && isReportedAs(test, name)),
        ),
    );
  await load([...broken, ...failingFiles(census)]);
  await load(await filesMentioning(inspection, unfound(find()).map(searchable)));

  const trace = [
    ...failingAtStart(census).flatMap((failure) => failure.trace ?? []),
    ...census.mentioned,
  ].filter(({ path }) => !changed.has(path));
  const named = find();
  const assumed = broken
    .flatMap((path) => targetsOfFile(path, suites, trace))
    .filter(({ test }) => !named.some((other) => other.test === test));
  const isFalsified = ({ falsified }: Target): boolean => falsified.length > 0;
  const targets = [
    ...named,
    ...(census.reports.length === 0 ? reportedAmong(assumed, now) : assumed),
  ].filter(isFalsified);

  const files = new Map<string, string>();
  for (const path of new Set(
    targets.flatMap(({ falsified }) => falsified.map((entry) => entry.path)),
  )) {
    files.set(path, falsifiedText(path, await textIn(workspace, tree, path), targets));
  }
  return { targets, files, missed: unfound(targets).map(({ name }) => name) };
}
