import { passed, type Judgement } from '../../engine/verdict.js';
import { allowanceFor } from '../../guards/census/allowance.js';
import type { Census } from '../../guards/census/census.js';
import { judgeCensus } from '../../guards/census/judge-census.js';
import { failedWith, type Inspection } from '../../guards/guard.js';
import { testsRunBy, type TestsRun } from '../../guards/protection/test-commands.js';
import type { TesterNode } from '../../loopfile/node.js';
import type { TestReport } from '../../testers/report/report.js';
import { pathsOf } from '../../workspace/change.js';
import type { Run } from '../run.js';
import { baselineOf, reportIn } from './baseline-data.js';
import { guardedTesters } from './testing.js';

/** A tester whose command succeeded on the finished work. */
export interface PassedTester extends TestsRun {
  node: TesterNode;
  /** Missing when it could not run before the agents. */
  census?: Census;
  now: TestReport[];
  runsTests: boolean;
  /** The test files that its command changed. */
  rewrote: string[];
}

export async function passedTesters(run: Run, inspection: Inspection): Promise<PassedTester[]> {
  const baseline = baselineOf(run);
  const testers: PassedTester[] = [];
  for (const node of guardedTesters(run.state.loop)) {
    const report = reportIn(run, run.state.results.get(node.id)?.report);
    if (!report?.succeeded) continue;
    const { byRunner, scripts } = await testsRunBy(inspection, node.run ?? '');
    testers.push({
      node,
      census: baseline[node.id],
      now: report.reports,
      byRunner,
      scripts,
      runsTests: report.reports.length > 0 || byRunner || scripts.length > 0,
      rewrote: report.rewrote ?? [],
    });
  }
  return testers;
}

/** One guard's judgements of several testers, as one. */
export function combined(judgements: readonly Judgement[]): Judgement {
  const failures = judgements.filter(({ status }) => status !== 'pass');
  const shown = failures.length > 0 ? failures : judgements;
  return {
    status: failures[0]?.status ?? 'pass',
    evidence: shown.map(({ evidence }) => evidence).join('\n'),
    gaps: shown.flatMap(({ gaps }) => gaps),
    findings: shown.flatMap(({ findings }) => findings),
  };
}

export async function census(
  inspection: Inspection,
  testers: readonly PassedTester[],
): Promise<Judgement> {
  const edited = new Set(pathsOf(inspection.changes));
  const rewritten = testers.flatMap(({ census: start, rewrote }) =>
    rewrote.filter((path) => start && !start.rewrote?.includes(path) && !edited.has(path)),
  );
  if (rewritten.length > 0) {
    return failedWith(
      'Running the tests now changes them, so the tests that passed are not those in the tree:',
      rewritten.map((path) => ({ path, message: 'changed while the tester ran' })),
      'Remove whatever writes to these files.',
    );
  }
  // Beside real tests, a linter or a build has no census to miss.
  const tests = testers.filter((tester) => tester.runsTests || tester.census?.reports.length);
  const counted = tests.length > 0 ? tests : testers;
  if (counted.length === 0) {
    return passed('No tester ran on the finished work.', [
      'no census was taken: add a tester that runs the tests after the last executor',
    ]);
  }
  const allowance = await allowanceFor(inspection);
  return combined(
    counted.map(({ node, census: start, now }) =>
      start
        ? judgeCensus(node.id, start, now, allowance)
        : passed(`${node.id} did not run at the start.`, [
            `no census of ${node.id}: it could not run before the agents. Put it ahead of any gate that follows the work`,
          ]),
    ),
  );
}
