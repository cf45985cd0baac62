import { expect, test } from '@jest/globals';
import { fixedTests } from '../../src/report/data/fixed-tests.js';
import type { Turn } from '../../src/report/turns.js';
import type { Status } from '../../src/testers/report/report.js';

/** One run of a tester. Its blob's name is the blob itself. */
function turn(status: string, statuses: Record<string, Status>) {
  const cases = Object.entries(statuses).map(([name, status]) => ({ name, status }));
  const report = JSON.stringify({ reports: [{ cases, totals: { passed: 3 } }] });
  return { node: 'test', status, result: { report } } as Turn;
}

const fixedIn = (...turns: Turn[]) => fixedTests(turns, (ref) => ref);

test('counts a test that now passes, and none that was skipped or is gone', () => {
  const before = turn('fail', {
    mended: 'failed',
    skipped: 'failed',
    gone: 'failed',
    fine: 'passed',
  });
  const after = turn('pass', { mended: 'passed', skipped: 'skipped', fine: 'passed' });
  expect(fixedIn(before, after)).toEqual([{ name: 'mended', tester: 'test', seenPassing: true }]);
  expect(fixedIn(before, after, before)).toEqual([]);
  expect(fixedIn(after, before, after)).toEqual([]);
});

test('says so when the runner names only its failures', () => {
  const before = turn('fail', { mended: 'failed' });
  expect(fixedIn(before, turn('pass', {}))).toMatchObject([{ name: 'mended', seenPassing: false }]);
  expect(fixedIn(before, turn('fail', {}))).toEqual([]);
});
