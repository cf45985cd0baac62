import { posix } from 'node:path';
import { unique } from '../../values/lists.js';
import { failingFiles, type Census } from '../census/census.js';
import { changedSources, textIn, type Inspection } from '../guard.js';
import { suitesIn } from '../suite/changed-suites.js';
import { planFor, type CanaryPlan } from './plan.js';
import { targetsOfEquality } from './targets.js';
import { filesMentioning, MAX_FILES } from './test-search.js';

/** The ways in which code can take over a comparison with its results. */
const CUSTOM_EQUALITY =
  /__(eq|ne)__|\bANY\b|asymmetricMatch|\bPartialEq(<.*>)? for\b|\bdef ==|\bequals\(Object\b/;
/** Each costs a test run. */
const MAX_ROUNDS = 3;

async function changesEquality(
  { workspace, baseTree, tree }: Inspection,
  path: string,
): Promise<boolean> {
  const usesIn = async (version: string): Promise<number> => {
    const lines = (await textIn(workspace, version, path)).split('\n');
    return lines.filter((line) => CUSTOM_EQUALITY.test(line)).length;
  };
  const now = await usesIn(tree);
  return now > 0 && now > (await usesIn(baseTree));
}

/**
 * An object that equals too much can hide a wrong result in any test, also one that passed at the
 * start. So a change that brings its own equality is tried on the first equality of every test that
 * uses it, then on the second, and so on.
 */
export async function planEqualityRounds(
  inspection: Inspection,
  census: Census,
): Promise<CanaryPlan[]> {
  const modules: string[] = [];
  for (const path of changedSources(inspection)) {
    if (await changesEquality(inspection, path)) modules.push(posix.parse(path).name);
  }
  if (modules.length === 0) return [];

  const failing = failingFiles(census);
  const files = unique([...failing, ...(await filesMentioning(inspection, modules))]);
  const suites = await suitesIn(inspection.workspace, inspection.tree, files.slice(0, MAX_FILES));
  const rounds = Array.from({ length: MAX_ROUNDS }, (_, position) =>
    targetsOfEquality(position, suites).map((target) => ({
      ...target,
      presumed: !failing.includes(target.path),
    })),
  );
  return Promise.all(
    rounds.filter((targets) => targets.length > 0).map((targets) => planFor(inspection, targets)),
  );
}
