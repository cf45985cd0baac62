import { unique } from '../../values/lists.js';
import type { Objection } from '../guard.js';
import type { Suites } from '../suite/changed-suites.js';
import { allAssertions, type Assertion } from '../suite/suite.js';
import type { Comparison } from './comparison.js';

/** What a file defines or mocks, and none of the files did before. */
export function newOwnNames(path: string, { before, after }: Comparison): string[] {
  const known = new Set([...before.suites.values()].flatMap(({ ownNames }) => ownNames));
  return after.suites.get(path)?.ownNames.filter((name) => !known.has(name)) ?? [];
}

/** What they call, and the names that they start with, such as `assert` and `equal`. */
const namesUsedBy = (assertions: readonly Assertion[]): string[] =>
  assertions.flatMap(({ calls, source }) => [
    ...calls,
    ...(/^[\w.]+/.exec(source)?.[0].split('.') ?? []),
  ]);

/** The assertions read as before, but what they call is now made up by a test file. */
export function newMocks(comparison: Comparison, failing: Suites): Objection[] {
  const { before, after } = comparison;
  const calledByFailing = new Set(
    [...failing.values()].flatMap(allAssertions).flatMap(({ calls }) => calls),
  );
  return [...after.suites].flatMap(([path, { tests, patchedNames }]) => {
    // A Rust file holds the code that it tests.
    if (path.endsWith('.rs')) return [];
    const isHelper = tests.length === 0;
    const isNew = !before.suites.has(path);
    const used = new Set(
      namesUsedBy(before.assertions.filter((old) => (isHelper && isNew) || old.path === path)),
    );
    // A setup file that was there is already loaded by tests that have not changed.
    const patchedForOthers =
      isHelper && !isNew ? patchedNames.filter((name) => calledByFailing.has(name)) : [];
    return unique(newOwnNames(path, comparison))
      .filter((name) => used.has(name) || patchedForOthers.includes(name))
      .map((name) => ({
        path,
        message: `it now defines or mocks \`${name}\`, which assertions rely on`,
      }));
  });
}
