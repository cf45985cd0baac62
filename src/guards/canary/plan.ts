import type { TestCase } from '../../testers/report/report.js';
import { unique } from '../../values/lists.js';
import { pathsOf } from '../../workspace/change.js';
import { failingAtStart, failingFiles, placesOfFailures } from '../census/census.js';
import { textIn, type Inspection } from '../guard.js';
import { mayHoldTests, suitesIn, type Suites } from '../suite/changed-suites.js';
import { isReportedAs } from '../suite/naming.js';
import {
  falsifiedText,
  targetsOfAssertions,
  targetsOfFailures,
  targetsOfFile,
  type Target,
} from './targets.js';
import {
  brokenFiles,
  filesMentioning,
  MAX_FILES,
  nameInSource,
  unreachedFiles,
  type TesterRuns,
} from './test-search.js';

/** One run of a tester on false expectations. */
export interface CanaryPlan {
  targets: Target[];
  /** The falsified files, by path from the root. */
  files: Map<string, string>;
}

/** The test files that have been read so far. */
class LoadedSuites {
  readonly all: Suites = new Map();

  constructor(private readonly inspection: Inspection) {}

  async load(paths: readonly string[]): Promise<void> {
    const { workspace, tree } = this.inspection;
    const wanted = unique(paths).filter(
      (path) => !this.all.has(path) && mayHoldTests(path, workspace.prefix),
    );
    for (const [path, suite] of await suitesIn(workspace, tree, wanted.slice(0, MAX_FILES))) {
      this.all.set(path, suite);
    }
  }
}

const withoutTarget = (failures: readonly TestCase[], targets: readonly Target[]): TestCase[] =>
  failures.filter(
    ({ name }) =>
      !targets.some(
        ({ names, test }) => names.includes(name) || (test && isReportedAs(test, name)),
      ),
  );

export async function planFor(
  { workspace, tree }: Inspection,
  targets: Target[],
): Promise<CanaryPlan> {
  const files = new Map<string, string>();
  for (const path of unique(
    targets.flatMap(({ falsified }) => falsified.map((entry) => entry.path)),
  )) {
    files.set(path, falsifiedText(path, await textIn(workspace, tree, path), targets));
  }
  return { targets, files };
}

/** Looks for each failure's test in the files that are loaded, and then wherever its name is written. */
async function locateTests(
  inspection: Inspection,
  failures: readonly TestCase[],
  suites: LoadedSuites,
): Promise<Target[]> {
  const changed = new Set(pathsOf(inspection.changes));
  const isIntact = (path: string): boolean => !changed.has(path);
  const elsewhere = withoutTarget(failures, targetsOfFailures(failures, suites.all, isIntact));
  await suites.load(await filesMentioning(inspection, elsewhere.map(nameInSource)));
  const tests = targetsOfFailures(failures, suites.all, isIntact);
  const intact = new Map([...suites.all].filter(([path]) => isIntact(path)));
  return [...tests, ...targetsOfAssertions(withoutTarget(failures, tests), intact)];
}

/**
 * Finds the tests that went from failing to passing, and falsifies what they expect. `missed` names
 * those that have no expectation to falsify.
 */
export async function planCanary(
  inspection: Inspection,
  runs: TesterRuns,
): Promise<CanaryPlan & { missed: string[] }> {
  const { census } = runs;
  const changed = pathsOf(inspection.changes);
  const failures = failingAtStart(census).filter(({ whole }) => !whole);
  const broken = brokenFiles(inspection, runs);
  const unreached = await unreachedFiles(inspection, runs, broken);
  const suites = new LoadedSuites(inspection);
  await suites.load([...broken, ...failingFiles(census), ...unreached]);
  const located = await locateTests(inspection, failures, suites);

  // A test that cannot be found has been renamed, and one that the loop required is new.
  const mayBeEdited = census.passed || withoutTarget(failures, located).length > 0;
  const edited = mayBeEdited
    ? changed.filter((path) => mayHoldTests(path, inspection.workspace.prefix))
    : [];
  await suites.load(edited);
  const trace = placesOfFailures(census).filter(({ path }) => !changed.includes(path));
  const ofWholeFiles = unique([...broken, ...unreached, ...edited])
    .flatMap((path) => targetsOfFile(path, suites.all, trace))
    .filter(({ test }) => !test || !located.some((other) => other.test === test))
    .map((target) => ({ ...target, presumed: !broken.includes(target.path) }));

  const targets = [...located, ...ofWholeFiles].filter(({ falsified }) => falsified.length > 0);
  const coversRenamed = targets.some(({ path, presumed }) => presumed && edited.includes(path));
  const missed = coversRenamed ? [] : withoutTarget(failures, targets).map(({ name }) => name);
  return { ...(await planFor(inspection, targets)), missed };
}
