import type { JobEnd } from '../../engine/events.js';

import { discreetFailure } from '../../guards/holdout.js';
import { graphOf, withUpstream } from '../../loopfile/graph.js';
import type { Loop } from '../../loopfile/loop.js';
import type { TesterNode } from '../../loopfile/node.js';
import { failuresIn } from '../../testers/report/report.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import { redactProse } from '../redact-prose.js';
import type { Run } from '../run.js';
import { keep, storable, type Baseline, type BaselineRun } from './baseline-data.js';
import { refuseForeignImports } from './editable.js';
import { recoverStrays, trustIgnoredFiles } from './strays.js';
import {
  behindGates,
  guardedTesters,
  needsBaselineRun,
  rewrittenTests,
  testerContext,
  testerNotFound,
} from './testing.js';

const JOB = { kind: 'baseline' } as const;

/** The guarded testers and those that prepare for them, but none that waits behind a gate of its own. */
function testersToRun(loop: Loop): TesterNode[] {
  const graph = graphOf(loop.nodes);
  const gated = behindGates(loop);
  const wanted = withUpstream(
    graph,
    guardedTesters(loop)
      .map(({ id }) => id)
      .filter((id) => !gated.has(id)),
  );
  return loop.nodes
    .filter((node) => node.role === 'tester')
    .filter(
      ({ id, run, expect }) =>
        wanted.has(id) &&
        run !== undefined &&
        !expect.exit &&
        !gated.has(id) &&
        !graph.get(id)?.checksPlan,
    );
}

export function baselineRun(
  run: Run,
  { judgement, reports, output, mentioned }: TesterResult,
): BaselineRun {
  const { loop } = run.state;
  const passed = judgement.status === 'pass';
  const isSecret = !passed && loop.guards.holdout.length > 0;
  return {
    passed,
    reports: storable(run, reports),
    mentioned: failuresIn(reports).length > 0 ? [] : mentioned,
    judgement: redactProse(
      isSecret
        ? discreetFailure({ loop, workspace: run.workspace }, judgement, reports)
        : judgement,
      run.redact,
    ),
    output: run.store(output),
  };
}

/** Runs the testers before any agent, for the census. A precheck reuses these runs. */
export async function takeBaseline(run: Run): Promise<JobEnd> {
  const { loop } = run.state;
  recoverStrays(run);
  await refuseForeignImports(run, run.workspace);
  const testers = needsBaselineRun(loop) ? testersToRun(loop) : [];
  const baseline: Baseline = {};
  for (const node of testers) {
    const result = await runTester(
      { ...node, retries: loop.precheck ? node.retries : 0 },
      testerContext(run, node),
    );
    const stop = testerNotFound(run, node, result);
    if (result.aborted || stop) {
      return { type: 'job-dropped', job: JOB, stop, littered: await run.isLittered() };
    }
    baseline[node.id] = baselineRun(run, result);
  }
  const [littered] = await Promise.all([
    testers.length > 0 && run.isLittered(),
    trustIgnoredFiles(run),
  ]);
  const rewrote = littered ? await rewrittenTests(run) : [];
  for (const taken of Object.values(baseline)) if (taken) taken.rewrote = rewrote;
  return { type: 'baseline-taken', baseline: keep(run, baseline), littered };
}
