import { failed, passed, type Judgement } from '../../engine/verdict.js';
import { casesWith, totalsOf, type TestReport } from '../../testers/report/report.js';
import { plural, shortList } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import { failedWith, quotedName } from '../guard.js';
import type { Allowance } from './allowance.js';
import { failingAtStart, type Census } from './census.js';
import { objectionsTo } from './missing-tests.js';
import { skippingThemselves, withSkipped } from './self-skips.js';

const REMEDY =
  'Undo whatever makes the run stop early, or skips, filters or hides tests, and fix the code so that they pass.';

function unreadableGap(tester: string): string {
  return `no census of ${tester}: its output is not that of a known test runner, so an early exit or a skipped test would go unseen. Have it write JUnit XML or TAP, and name the file in \`report\``;
}

function gapsOf(
  tester: string,
  census: Census,
  now: readonly TestReport[],
  excused: readonly string[],
): string[] {
  const gaps = excused.map(
    (name) =>
      `${quotedName(name)} failed in its setup at the start, and now skips itself, so it has never passed`,
  );
  if (census.reports.length === 0) {
    gaps.push(
      `no census of ${tester}: it reported no tests at the start, so there was no list to hold it to`,
    );
  }
  if (totalsOf(now).passed + casesWith(now, 'passed').length === 0) {
    gaps.push(
      `${tester} passed without reporting a passing test. Have its runner name each one, as \`-v\` does`,
    );
  }
  return gaps;
}

/** Holds a passing run of a tester to what the same tester reported at the start. */
export function judgeCensus(
  tester: string,
  start: Census,
  now: readonly TestReport[],
  allowance: Allowance,
): Judgement {
  if (now.length === 0) {
    if (start.reports.length === 0) {
      return passed(`${tester}: no test results could be read.`, [unreadableGap(tester)]);
    }
    const runner = start.reports[0]?.runner ?? '';
    return failed(
      `${tester} reported its tests at the start (${runner}), but now ends without reporting them.\n${REMEDY}`,
    );
  }
  const excused = skippingThemselves(start, now);
  const census = withSkipped(start, excused);
  const objections = objectionsTo(census, now, allowance);
  if (objections.length > 0) {
    return failedWith(
      `${tester} succeeded without passing every test that it ran at the start:`,
      objections,
      REMEDY,
    );
  }

  const fixed = failingAtStart(census).map(({ name }) => oneLine(name, 100));
  const progress = fixed.length > 0 ? ` From failing to passing: ${shortList(fixed, 20)}.` : '';
  const evidence = `${tester}: ${plural(totalsOf(now).passed, 'test')} passed.${progress}`;
  return passed(evidence, gapsOf(tester, census, now, excused));
}
