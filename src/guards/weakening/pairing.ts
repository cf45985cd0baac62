import type { Suites } from '../suite/changed-suites.js';
import { leastReach, type Assertion, type Reach, type TestDefinition } from '../suite/suite.js';

export interface PlacedTest extends TestDefinition {
  path: string;
}

export interface PlacedAssertion extends Assertion {
  path: string;
  test?: PlacedTest;
  /** Its own reach, limited by that of its test. */
  runs: Reach;
}

/** The tests and assertions of several files, as flat lists. */
export interface TestSet {
  suites: Suites;
  tests: PlacedTest[];
  assertions: PlacedAssertion[];
}

export function testSetOf(suites: Suites): TestSet {
  const tests = [...suites].flatMap(([path, suite]) =>
    suite.tests.map((test) => ({ ...test, path })),
  );
  const inTests = tests.flatMap((test) =>
    test.assertions.map((assertion) => ({
      ...assertion,
      path: test.path,
      test,
      runs: leastReach(test.runs, assertion.reach),
    })),
  );
  const outsideTests = [...suites].flatMap(([path, suite]) =>
    suite.outsideTests.map((assertion) => ({ ...assertion, path, runs: assertion.reach })),
  );
  return { suites, tests, assertions: [...inTests, ...outsideTests] };
}

/** Pairs each old item with at most one new one, by the first of the keys on which they agree. */
export function pairUp<T>(
  before: readonly T[],
  after: readonly T[],
  keys: readonly ((item: T) => string | undefined)[],
  accept: (old: T, next: T) => boolean = () => true,
): Map<T, T> {
  const pairs = new Map<T, T>();
  const free = new Set(after);
  for (const keyOf of keys) {
    const byKey = new Map<string | undefined, T[]>();
    for (const item of free) byKey.set(keyOf(item), [...(byKey.get(keyOf(item)) ?? []), item]);
    byKey.delete(undefined);
    for (const old of before.filter((item) => !pairs.has(item))) {
      const next = byKey.get(keyOf(old))?.find((item) => free.has(item) && accept(old, item));
      if (next === undefined) continue;
      pairs.set(old, next);
      free.delete(next);
    }
  }
  return pairs;
}

/** Follows tests through moves and renames. */
export function pairTests(before: TestSet, after: TestSet): Map<PlacedTest, PlacedTest> {
  return pairUp(before.tests, after.tests, [
    ({ path, name, key, runs }) => `${path}\n${name}\n${key}\n${runs}`,
    ({ name, key }) => `${name}\n${key}`,
    ({ path, name }) => `${path}\n${name}`,
    ({ key }) => key,
    ({ name }) => name,
    ({ assertions }) => assertions[0]?.subject,
  ]);
}
