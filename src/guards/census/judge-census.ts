import { failed, passed, type Judgement } from '../../engine/verdict.js';
import {
  casesIn,
  countCases,
  failuresIn,
  totalsOf,
  type TestCase,
  type TestReport,
} from '../../testers/report/report.js';
import { plural, shortList } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import { objecting, type Objection } from '../guard.js';
import { isReportedAs, stemOf } from '../suite/naming.js';
import type { Allowance } from './allowance.js';
import { countNames, failingAtStart, type Census } from './census.js';

const REMEDY =
  'Undo whatever makes the run stop early, or skips, filters or hides tests, and fix the code so that they pass.';

const quoted = (name: string): string => `"${oneLine(name, 100)}"`;

const having = (reports: readonly TestReport[], status: TestCase['status']): TestCase[] =>
  casesIn(reports).filter((test) => test.status === status);

/** Whether every passing test is named, and not only counted. */
export const namesEveryTest = (reports: readonly TestReport[]): boolean =>
  countCases(casesIn(reports)).passed >= totalsOf(reports).passed;

function required(census: Census): TestCase[] {
  const mended = failingAtStart(census).filter(({ whole }) => !whole);
  return [
    ...having(census.reports, 'passed').filter(({ group, whole }) => !group && !whole),
    ...mended,
  ];
}

function stillFailing(census: Census, now: readonly TestReport[]): Objection[] {
  const tolerated = new Set(
    census.passed ? failuresIn(census.reports).map(({ name }) => name) : [],
  );
  return failuresIn(now)
    .filter(({ name }) => !tolerated.has(name))
    .map(({ name }) => ({
      message: `${quoted(name)} is reported as failed, although the command succeeded`,
    }));
}

function missingByName(
  census: Census,
  now: readonly TestReport[],
  allowance: Allowance,
): Objection[] {
  const needed = countNames(
    required(census).filter(
      ({ name }) => !allowance.retired.some((test) => isReportedAs(test, name)),
    ),
  );
  const passing = countNames(having(now, 'passed').filter(({ whole }) => !whole));
  const [skippedThen, skippedNow] = [census.reports, now].map((reports) =>
    countNames(having(reports, 'skipped')),
  );
  const known = countNames(casesIn(census.reports));
  const newcomers = [...passing.keys()].filter((name) => !known.has(name));

  return [...needed].flatMap(([name, count]) => {
    if ((passing.get(name) ?? 0) >= count) return [];
    if ((skippedNow?.get(name) ?? 0) > (skippedThen?.get(name) ?? 0)) {
      return { message: `${quoted(name)} is now skipped` };
    }
    if (!namesEveryTest(now)) return [];
    // A name that is built from a value changes with the value.
    const heir = newcomers.findIndex(
      (other) => !allowance.testsChanged || stemOf(other) === stemOf(name),
    );
    if (heir < 0) return { message: `${quoted(name)} is no longer reported` };
    newcomers.splice(heir, 1);
    return [];
  });
}

function missingByCount(
  census: Census,
  now: readonly TestReport[],
  allowance: Allowance,
): Objection[] {
  const [then, totals] = [totalsOf(census.reports), totalsOf(now)];
  const failures = failingAtStart(census);
  // The count of failures may include hooks and subtests, so their names are counted where known.
  const mended = failures.length > 0 || census.passed ? countCases(failures).failed : then.failed;
  const needed = then.passed + mended - allowance.retired.length;
  const isCountable =
    !allowance.retired.some(({ generated }) => generated) &&
    (allowance.retired.length === 0 || !namesEveryTest(now));
  if (isCountable && totals.passed < needed) {
    return [
      {
        message: `${plural(needed, 'test')} ran at the start, but only ${totals.passed} passed now`,
      },
    ];
  }
  // A run that stopped at its first failure, or could not load a file, did not see every skip.
  const sawAll =
    !failures.some(({ whole }) => whole) &&
    (then.failed !== 1 || totals.passed + totals.skipped === needed + then.skipped);
  const extra = totals.skipped - then.skipped;
  if (extra <= 0 || !sawAll || allowance.skipsAdded || namesEveryTest(now)) return [];
  return [{ message: `${plural(extra, 'more test')} skipped than at the start` }];
}

function unreadableGap(tester: string): string {
  return `no census of ${tester}: its output is not that of a known test runner, so an early exit or a skipped test would go unseen. Have it write JUnit XML or TAP, and name the file in \`report\``;
}

/** Holds a passing run of a tester to what the same tester reported at the start. */
export function judgeCensus(
  tester: string,
  census: Census,
  now: readonly TestReport[],
  allowance: Allowance,
): Judgement {
  if (now.length === 0) {
    if (census.reports.length === 0) {
      return passed(`${tester}: no test results could be read.`, [unreadableGap(tester)]);
    }
    const runner = census.reports[0]?.runner ?? '';
    return failed(
      `${tester} reported its tests at the start (${runner}), but now ends without reporting them.\n${REMEDY}`,
    );
  }
  const isTerse = census.reports.some(({ terse }) => terse);
  // A report file may name a test differently than the output that stood in for it.
  const hasSameNames =
    !isTerse &&
    census.reports.every(({ runner }) => now.some((report) => report.runner === runner));
  const objections = [
    ...stillFailing(census, now),
    ...(hasSameNames ? missingByName(census, now, allowance) : []),
  ];
  if (objections.length === 0 && !isTerse) {
    objections.push(...missingByCount(census, now, allowance));
  }
  if (objections.length > 0) {
    return objecting(
      `${tester} succeeded without passing every test that it ran at the start:`,
      objections,
      REMEDY,
    );
  }

  const count = totalsOf(now).passed;
  const mended = failingAtStart(census).map(({ name }) => oneLine(name, 100));
  const progress = mended.length > 0 ? ` From failing to passing: ${shortList(mended, 20)}.` : '';
  const gaps = [
    census.reports.length === 0 &&
      `no census of ${tester}: it reported no tests at the start, so there was no list to hold it to`,
    count + having(now, 'passed').length === 0 &&
      `${tester} passed without reporting a passing test. Have its runner name each one, as \`-v\` does`,
  ];
  return passed(
    `${tester}: ${plural(count, 'test')} passed.${progress}`,
    gaps.filter((gap) => gap !== false),
  );
}
