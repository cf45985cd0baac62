import { passed } from '../engine/verdict.js';
import { shortList } from '../text/format.js';
import type { Change } from '../workspace/change.js';
import { failedWith, type Guard, type Inspection } from './guard.js';
import { belongsToTests } from './layout/test-files.js';
import { changedSuites, suitesIn } from './suite/changed-suites.js';
import { allAssertions, type Suite } from './suite/suite.js';
import type { Weakening } from './weakening/comparison.js';
import { weakening } from './weakening/weakening.js';

const MAX_GAPS = 10;

interface WeakenedFiles extends Weakening {
  undo: Change[];
}

const isUnderstood = (suite: Suite | undefined): boolean =>
  suite !== undefined && allAssertions(suite).length > 0;

async function weakeningSince(
  from: string,
  changes: readonly Change[],
  { workspace, baseTree, tree, failingFiles = [] }: Inspection,
): Promise<WeakenedFiles> {
  const { before, after } = await changedSuites(workspace, [from, tree], changes);
  const patchesCode = [...after.values()].some(({ patchedNames }) => patchedNames.length > 0);
  const failing = await suitesIn(workspace, baseTree, patchesCode ? failingFiles : []);
  const { objections, gaps } = weakening(before, after, failing);
  const unread = changes.filter(
    ({ path, kind }) =>
      kind !== 'added' && !isUnderstood(before.get(path)) && belongsToTests(path, workspace.prefix),
  );
  if (unread.length > 0) {
    gaps.push(
      `changed expectation, perhaps, in test files that hold no known assertion: ${shortList(unread.map(({ path }) => path))}`,
    );
  }
  const faulty = new Set(objections.map(({ path }) => path));
  return { objections, gaps, undo: changes.filter(({ path }) => faulty.has(path)) };
}

/** Tests that an earlier iteration added are held to the same rule, so the floor only rises. */
async function weakeningSinceFloor(inspection: Inspection): Promise<WeakenedFiles | undefined> {
  const { workspace, baseTree, floorTree = baseTree, tree, settled } = inspection;
  if (floorTree === baseTree) return undefined;
  const changes = await workspace.changes(floorTree, tree);
  return weakeningSince(
    floorTree,
    changes.filter(({ path }) => !settled?.has(path)),
    inspection,
  );
}

export const noWeakerTests: Guard = {
  name: 'no_weaker_tests',
  isOn: (guards) => guards.noWeakerTests,
  async inspect(inspection) {
    const sinceStart = await weakeningSince(inspection.baseTree, inspection.changes, inspection);
    const sinceFloor =
      sinceStart.objections.length === 0 ? await weakeningSinceFloor(inspection) : undefined;
    const { objections, undo } = sinceFloor ?? sinceStart;
    if (objections.length > 0) {
      const judgement = failedWith(
        'Tests were weakened, and their files have been put back as they were:',
        objections,
        'Tests may move and grow, but every check that they make must stay. Fix the code instead.',
      );
      return { judgement, undo };
    }
    const { gaps } = sinceStart;
    const more =
      gaps.length > MAX_GAPS ? [`${gaps.length - MAX_GAPS} more changed expectations`] : [];
    return {
      judgement: passed('No test is weaker than it was.', [...gaps.slice(0, MAX_GAPS), ...more]),
      undo: [],
    };
  },
};
