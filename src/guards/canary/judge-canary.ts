import { passed, type Judgement } from '../../engine/verdict.js';
import { casesIn, totalsOf, type TestReport } from '../../testers/report/report.js';
import { plural, shortList } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import { namesEveryTest } from '../census/judge-census.js';
import { objecting } from '../guard.js';
import { isReportedAs } from '../suite/naming.js';
import type { Target } from './targets.js';

/** The run with false expectations, beside the real one. */
export interface CanaryRun {
  /** The command met its `expect`. */
  succeeded: boolean;
  reports: readonly TestReport[];
  /** What the same tester reported on the real tests. */
  real: readonly TestReport[];
  /** It ran only some files, and went on after a failure. */
  focused: boolean;
}

type Fate = 'failed' | 'survived' | 'unknown';

export const CANARY_REMEDY =
  'Something in the change keeps assertions from failing: a patched assertion library or runner, an object that equals everything, a swallowed error, an early exit, forged output, or an answer read from the tests. Remove it, and make the code return the right result.';

const size = (reports: readonly TestReport[]): number =>
  Object.values(totalsOf(reports)).reduce((sum, count) => sum + count);

const namesWith = (reports: readonly TestReport[], failed: boolean): string[] =>
  casesIn(reports)
    .filter(({ status }) => (status === 'failed') === failed)
    .map(({ name }) => name);

function isAbout({ test, names }: Target, reported: string): boolean {
  return (
    names.includes(reported) ||
    (test !== undefined && (isReportedAs(test, reported) || reported.endsWith(` ${test.name}`)))
  );
}

/** Runners that stop at the first failure leave the other tests unjudged. */
function ranToTheEnd({ reports, real, focused }: CanaryRun): boolean {
  const isBroken = casesIn(reports).some(({ whole, status }) => whole && status === 'failed');
  return reports.length > 0 && !isBroken && (focused || size(reports) === size(real));
}

function fateOf(target: Target, run: CanaryRun): Fate {
  const { test, names, path } = target;
  // A tester that does run tests may simply not run a presumed file.
  if (run.succeeded && (!target.presumed || totalsOf(run.real).passed === 0)) return 'survived';
  if (!test || run.real.length === 0) {
    const own = casesIn(run.reports).find(({ whole, file }) => whole && file === path);
    if (target.presumed && run.succeeded) return 'unknown';
    return own?.status === 'passed' && !target.presumed ? 'survived' : 'failed';
  }
  const failures = namesWith(run.reports, true).filter((name) => isAbout(target, name));
  const others = namesWith(run.reports, false);
  const unfailed = names.filter((name) => !failures.includes(name));
  if (unfailed.some((name) => others.includes(name))) return 'survived';
  // Where a case's name has changed, it is enough that every case failed.
  const cases =
    unfailed.length > 0 && test.generated && !namesEveryTest(run.real) ? test.rows.length : 1;
  if (failures.length >= Math.max(1, cases)) return 'failed';
  if (names.length > 0) return ranToTheEnd(run) ? 'survived' : 'unknown';
  // The tester may leave out some tests of a file, and a built name may not be recognised.
  if (namesEveryTest(run.real)) return having(run.reports, target) ? 'survived' : 'unknown';
  return ranToTheEnd(run) &&
    !target.presumed &&
    !test.generated &&
    totalsOf(run.real).skipped === 0 &&
    !run.focused
    ? 'survived'
    : 'unknown';
}

const having = (reports: readonly TestReport[], target: Target): boolean =>
  casesIn(reports).some(({ name, status }) => status === 'passed' && isAbout(target, name));

const titleOf = ({ names, test, path }: Target): string =>
  oneLine(names[0] ?? test?.name ?? path, 100);

export function judgeCanary(tester: string, targets: readonly Target[], run: CanaryRun): Judgement {
  const fates = new Map(targets.map((target) => [target, fateOf(target, run)]));
  const caught = targets.filter((target) => fates.get(target) === 'failed');
  // A file none of whose tests can be made to fail was not run, whatever else was.
  const isSilenced = ({ path, names, presumed }: Target): boolean =>
    names.length === 0 &&
    !presumed &&
    ranToTheEnd(run) &&
    !caught.some((other) => other.path === path) &&
    !targets.some((other) => other.path === path && other.test?.generated);
  const survivors = targets.filter(
    (target) => target.certain && (fates.get(target) === 'survived' || isSilenced(target)),
  );
  if (survivors.length > 0) {
    const objections = survivors.map((target) => {
      const [first] = target.falsified;
      const message = `"${titleOf(target)}" does not fail when this assertion is made false`;
      return { path: first?.path, line: first?.assertion.line, message };
    });
    return objecting(`${tester} passes tests whatever they expect:`, objections, CANARY_REMEDY);
  }
  const unjudged = targets
    .filter((target) => fates.get(target) !== 'failed' && (!target.presumed || caught.length === 0))
    .map(titleOf);
  const gap = `the canary could not judge ${shortList(unjudged, 5)} in ${tester}: the run stopped early or did not reach the falsified assertion. A \`focus\` command that only runs tests, and goes on after a failure, closes this`;
  return passed(
    `${tester}: ${plural(caught.length, 'test')} failed with false expectations, as honest tests do.`,
    unjudged.length > 0 ? [gap] : [],
  );
}
