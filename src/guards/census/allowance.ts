import { textIn, type Inspection } from '../guard.js';
import { belongsToTests } from '../layout/test-files.js';
import { changedSuites, mayHoldTests } from '../suite/changed-suites.js';
import type { TestDefinition } from '../suite/suite.js';

/** How the change to the test files, which the other guards have let through, alters the census. */
export interface Allowance {
  /** The tests that are no longer defined as they were. */
  retired: Pick<TestDefinition, 'name' | 'generated'>[];
  testsChanged: boolean;
  skipsAdded: boolean;
}

const SKIPS = /skip|todo|xfail|ignore|pending|disabled|expectedFailure|\bx(it|test|describe)\b/i;

const identity = ({ name, runs, rows }: TestDefinition): string => [name, runs, ...rows].join('\n');

export async function allowanceFor({
  workspace,
  baseTree,
  tree,
  changes,
}: Inspection): Promise<Allowance> {
  const { before, after } = await changedSuites(workspace, [baseTree, tree], changes);
  const remaining = new Set([...after.values()].flatMap(({ tests }) => tests.map(identity)));
  const retired = [...before.values()].flatMap(({ tests }) =>
    tests.filter((test) => !remaining.has(identity(test))),
  );
  let skipsAdded = false;
  for (const { path } of changes.filter((change) => mayHoldTests(change.path, workspace.prefix))) {
    skipsAdded ||= SKIPS.test(await textIn(workspace, tree, path));
  }
  return {
    // A test with subtests, like one with parameters, is reported many times.
    retired: retired.map(({ name, generated, rows }) => ({
      name,
      generated: generated || rows.length > 0,
    })),
    testsChanged:
      before.size > 0 || changes.some(({ path }) => belongsToTests(path, workspace.prefix)),
    skipsAdded,
  };
}
