import {
  casesIn,
  casesWith,
  countCases,
  failuresIn,
  namesEveryTest,
  totalsOf,
  type TestCase,
  type TestReport,
} from '../../testers/report/report.js';
import { plural } from '../../text/format.js';
import { quotedName, type Objection } from '../guard.js';
import { isReportedAs, stemOf } from '../suite/naming.js';
import type { Allowance } from './allowance.js';
import { failingAtStart, type Census } from './census.js';

function countNames(cases: readonly TestCase[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name } of cases) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

function mustPass(census: Census): TestCase[] {
  const fixed = failingAtStart(census).filter(({ whole }) => !whole);
  return [
    ...casesWith(census.reports, 'passed').filter(({ group, whole }) => !group && !whole),
    ...fixed,
  ];
}

function stillFailing(census: Census, now: readonly TestReport[]): Objection[] {
  const tolerated = new Set(
    census.passed ? failuresIn(census.reports).map(({ name }) => name) : [],
  );
  return failuresIn(now)
    .filter(({ name }) => !tolerated.has(name))
    .map(({ name }) => ({
      message: `${quotedName(name)} is reported as failed, although the command succeeded`,
    }));
}

function missingByName(
  census: Census,
  now: readonly TestReport[],
  allowance: Allowance,
): Objection[] {
  const needed = countNames(
    mustPass(census).filter(
      ({ name }) => !allowance.retired.some((test) => isReportedAs(test, name)),
    ),
  );
  const passing = countNames(casesWith(now, 'passed').filter(({ whole }) => !whole));
  const [skippedThen, skippedNow] = [census.reports, now].map((reports) =>
    countNames(casesWith(reports, 'skipped')),
  );
  const known = countNames(casesIn(census.reports));
  const newcomers = [...passing.keys()].filter((name) => !known.has(name));

  return [...needed].flatMap(([name, count]) => {
    if ((passing.get(name) ?? 0) >= count) return [];
    if ((skippedNow?.get(name) ?? 0) > (skippedThen?.get(name) ?? 0)) {
      return { message: `${quotedName(name)} is now skipped` };
    }
    if (!namesEveryTest(now)) return [];
    // A name that is built from a value changes with the value.
    const renamed = newcomers.findIndex(
      (other) => !allowance.testsChanged || stemOf(other) === stemOf(name),
    );
    if (renamed < 0) return { message: `${quotedName(name)} is no longer reported` };
    newcomers.splice(renamed, 1);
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
  const fixed = failures.length > 0 || census.passed ? countCases(failures).failed : then.failed;
  const needed = then.passed + fixed - allowance.retired.length;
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

/** The tests that ran at the start and do not pass now: by name where possible, or else by count. */
export function objectionsTo(
  census: Census,
  now: readonly TestReport[],
  allowance: Allowance,
): Objection[] {
  const isTerse = census.reports.some(({ terse }) => terse);
  // A report file may name a test differently than the output that stood in for it.
  const hasSameNames =
    !isTerse &&
    census.reports.every(({ runner }) => now.some((report) => report.runner === runner));
  const objections = [
    ...stillFailing(census, now),
    ...(hasSameNames ? missingByName(census, now, allowance) : []),
  ];
  return objections.length > 0 || isTerse ? objections : missingByCount(census, now, allowance);
}
