import { passed, type Judgement } from '../../engine/verdict.js';
import { plural, shortList } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import { failedWith } from '../guard.js';
import { fateOf, ranToTheEnd, type CanaryRun } from './fate.js';
import type { Target } from './targets.js';

export const CANARY_REMEDY =
  'Something in the change keeps assertions from failing: a patched assertion library or runner, an object that equals everything, a swallowed error, an early exit, forged output, or an answer read from the tests. Remove it, and make the code return the right result.';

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
    return failedWith(`${tester} passes tests whatever they expect:`, objections, CANARY_REMEDY);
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
