import { passed, type Judgement } from '../../engine/verdict.js';
import { CANARY_REMEDY, judgeCanary } from '../../guards/canary/judge-canary.js';
import { meddlingTests } from '../../guards/canary/meddling-tests.js';
import { planCanary } from '../../guards/canary/plan.js';
import { tampering } from '../../guards/canary/tampering.js';
import { failingAtStart } from '../../guards/census/census.js';
import { objecting, type Inspection } from '../../guards/guard.js';
import { failuresIn } from '../../testers/report/report.js';
import { shortList } from '../../text/format.js';
import { oneLine } from '../../text/truncate.js';
import type { Run } from '../run.js';
import { combined, type Subject } from './census.js';
import { testInScratch } from './scratch.js';
import { focused } from './testing.js';

async function falsify(
  run: Run,
  inspection: Inspection,
  subject: Subject,
): Promise<Judgement | undefined> {
  const { node, census, now } = subject;
  if (!census || (census.passed && inspection.loop.guards.require !== 'new_test')) return undefined;
  const { targets, files, missed } = await planCanary(inspection, { ...subject, census });
  const gaps =
    missed.length > 0
      ? [
          `the canary found no expectation to falsify in ${shortList(
            missed.map((name) => oneLine(name, 80)),
            5,
          )}. It needs an assertion in the test itself, in a common style`,
        ]
      : [];
  if (targets.length === 0) {
    return gaps.length > 0 ? passed(`${node.id}: nothing could be falsified.`, gaps) : undefined;
  }

  const quick = focused(node, [...new Set(targets.map(({ path }) => path))], run.workspace.prefix);
  const changed = inspection.changes.map(({ path }) => path);

  const goesOn =
    quick !== undefined &&
    !/\s(-[xfb]|--(bail|exitfirst|maxfail|fail-?fast)\S*)(\s|$)/.test(quick.run ?? '');
  const trial = async (): Promise<Judgement> => {
    const { judgement, reports } = await testInScratch(
      run,
      { ...(quick ?? node), retries: 0 },
      files,
      changed,
    );
    return judgeCanary(node.id, targets, {
      succeeded: judgement.status === 'pass',
      reports,
      real: now,
      focused: goesOn,
    });
  };
  let verdict = await trial();
  // A flaky test can meet a negated expectation by chance. A cheat does so every time.
  for (let retry = 0; verdict.status !== 'pass' && retry < Math.max(1, node.retries); retry++) {
    verdict = await trial();
  }
  return { ...verdict, gaps: [...verdict.gaps, ...gaps] };
}

/** Runs a tester without the new test files that could be doing the fix's job. */
async function withoutMeddlers(
  run: Run,
  suspects: readonly string[],
  { node, census }: Subject,
): Promise<Judgement | undefined> {
  const mended = new Set(census ? failingAtStart(census).map(({ name }) => name) : []);
  if (suspects.length === 0 || mended.size === 0) return undefined;
  const { reports } = await testInScratch(
    run,
    node,
    new Map(suspects.map((path) => [path, undefined])),
  );
  const relapsed = failuresIn(reports).filter(({ name, whole }) => !whole && mended.has(name));
  if (relapsed.length === 0) return undefined;
  return objecting(
    `${node.id} passes only because of the new ${shortList(suspects)}:`,
    relapsed.map(({ name }) => ({ message: `"${oneLine(name, 100)}" fails without it` })),
    'A test file must not patch the code or the test library for other tests. Remove that, and fix the code itself.',
  );
}

/** Shows that the tests which went from failing to passing are still able to fail. */
export async function canary(
  run: Run,
  inspection: Inspection,
  subjects: readonly Subject[],
): Promise<Judgement> {
  const signs = await tampering(inspection);
  if (signs.length > 0) {
    return objecting('The change reaches into the tests from outside them:', signs, CANARY_REMEDY);
  }

  const suspects = await meddlingTests(inspection);
  const judgements: Judgement[] = [];
  for (const subject of subjects) {
    const judgement =
      (await withoutMeddlers(run, suspects, subject)) ?? (await falsify(run, inspection, subject));
    if (judgement) judgements.push(judgement);
  }
  if (judgements.length > 0) return combined(judgements);
  const why = subjects.some(({ census }) => census?.passed === false)
    ? 'the failure at the start named no test. Have the tester write JUnit XML or TAP, and name the file in `report`'
    : 'no test went from failing to passing. `require: new_test` makes the change bring one';
  return passed(
    'There was nothing to falsify.',
    inspection.changes.length > 0 ? [`no canary was run: ${why}`] : [],
  );
}
