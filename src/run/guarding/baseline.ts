import { dirname } from 'node:path';
import type { Ending } from '../../engine/endings.js';
import type { JobEnd } from '../../engine/events.js';
import { failedBeforeSkip } from '../../guards/census/self-skips.js';
import { failureWithoutHoldout } from '../../guards/holdout.js';
import { graphOf, withUpstream } from '../../loopfile/graph.js';
import type { Loop } from '../../loopfile/loop.js';
import type { TesterNode } from '../../loopfile/node.js';
import { failuresIn } from '../../testers/report/report.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import { redactProse } from '../store/redact-prose.js';
import type { Run } from '../run.js';
import { storeForGuards, storable, type Baseline, type BaselineRun } from './baseline-data.js';
import { refuseForeignImports } from './editable.js';
import { distrustLeftovers } from './ignored/earlier-runs.js';
import { trustIgnoredFiles } from './ignored/state.js';
import { restoreMovedFiles } from './recover.js';
import { withoutUntrustedFiles } from './ignored/move-aside.js';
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
        ? failureWithoutHoldout({ loop, workspace: run.workspace }, judgement, reports)
        : judgement,
      run.redact,
    ),
    output: run.store(output),
  };
}

/** Ends at the first tester that cannot run, or when the run is stopped. */
async function runTesters(
  run: Run,
  testers: readonly TesterNode[],
): Promise<{ baseline: Baseline; isComplete: boolean; stop?: Ending }> {
  const { workspace, state } = run;
  const start = { loop: state.loop, workspace, baseTree: state.tree };
  const baseline: Baseline = {};
  for (const node of testers) {
    const retries = state.loop.precheck ? node.retries : 0;
    const result = await runTester({ ...node, retries }, testerContext(run, node));
    const stop = testerNotFound(run, node, result);
    if (result.aborted || stop) return { baseline, isComplete: false, stop };
    const census = baselineRun(run, result);
    baseline[node.id] = { ...census, maySkip: await failedBeforeSkip(start, census) };
  }
  return { baseline, isComplete: true };
}

/** Runs the testers before any agent, for the census. A precheck reuses these runs. */
export async function takeBaseline(run: Run): Promise<JobEnd> {
  const { workspace, folder, state } = run;
  restoreMovedFiles(dirname(folder.dir), workspace.root, folder.runId);
  await distrustLeftovers(run);
  await refuseForeignImports(run, workspace);
  const testers = needsBaselineRun(state.loop) ? testersToRun(state.loop) : [];
  const { baseline, isComplete, stop } = await withoutUntrustedFiles(run, () =>
    runTesters(run, testers),
  );
  if (!isComplete) return { type: 'job-dropped', job: JOB, stop, littered: await run.isLittered() };

  const [changedFiles] = await Promise.all([
    testers.length > 0 && run.isLittered(),
    trustIgnoredFiles(run),
  ]);
  const rewrote = changedFiles ? await rewrittenTests(run) : [];
  for (const taken of Object.values(baseline)) if (taken) taken.rewrote = rewrote;
  return {
    type: 'baseline-taken',
    baseline: storeForGuards(run, baseline),
    littered: changedFiles,
  };
}
