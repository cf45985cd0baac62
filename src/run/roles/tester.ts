import type { JobEnd } from '../../engine/events.js';
import type { NodeResult } from '../../engine/result.js';
import type { Judgement } from '../../engine/verdict.js';
import { allowanceFor } from '../../guards/census/allowance.js';
import { failingTestFiles } from '../../guards/census/census.js';
import { judgeCensus } from '../../guards/census/judge-census.js';
import { discreetFailure, discreetObjection } from '../../guards/holdout.js';
import { isCache } from '../../guards/outside/kinds.js';
import type { TesterNode } from '../../loopfile/node.js';
import { failuresIn } from '../../testers/report/report.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import { shortList } from '../../text/format.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import { baselineOf, keep, reportIn, storable } from '../guarding/baseline-data.js';
import { withoutStrays } from '../guarding/ignored/move-aside.js';
import {
  focused,
  guardedTesters,
  inspectionOf,
  rewrittenTests,
  takesCensus,
  testerContext,
  testerNotFound,
} from '../guarding/testing.js';
import type { Run } from '../run.js';
import { endReader } from './reader.js';

export async function runTesterNode(run: Run, node: TesterNode): Promise<JobEnd> {
  if (node.scan) return endReader(run, node, await scan(run, node.scan, run.state.tree));
  const prechecked = fromBaseline(run, node);
  if (prechecked) return endReader(run, node, prechecked);

  const [result, strays] = await withoutStrays(
    run,
    async (moved) => [await test(run, node), moved] as const,
  );
  const stop = testerNotFound(run, node, result);
  if (result.aborted || stop) return endReader(run, node, { kind: 'dropped', stop });
  const succeeded = result.judgement.status === 'pass';
  const report = { succeeded, reports: storable(run, result.reports) };
  const judgement = succeeded
    ? await heldToCensus(run, node, result)
    : explained(run, result, strays);
  const end = await endReader(run, node, {
    ...judgement,
    output: run.store(result.output),
    report: keep(run, report),
  });
  if (end.type === 'node-finished' && end.littered && takesCensus(run.state.loop)) {
    end.result.report = keep(run, { ...report, rewrote: await rewrittenTests(run) });
  }
  return end;
}

/** Runs the testers on an agent's files in mid-call. It gives no verdict, only feedback. */
export async function testForAgent(run: Run, files: WorkTree): Promise<string> {
  const reports: string[] = [];
  for (const node of run.state.loop.nodes.filter((other) => other.role === 'tester')) {
    if (node.scan) {
      reports.push(`${node.id}: ${(await scan(run, node.scan, await files.snapshot())).evidence}`);
    } else {
      const result = await runTester(node, testerContext(run, node, files));
      const { evidence } = files === run.workspace ? explained(run, result, []) : result.judgement;
      reports.push(`${node.id}: ${evidence}`);
    }
  }
  return run.redact(reports.join('\n\n') || 'This loop has no testers.');
}

async function scan(
  { workspace, state }: Run,
  checks: NonNullable<TesterNode['scan']>,
  tree: string,
): Promise<Judgement> {
  const { runScanTester } = await import('../../testers/scan-tester.js');
  return runScanTester({ workspace, from: state.start.changeBase, to: tree, scan: checks });
}

/** A precheck asks what the baseline has just found out. */
function fromBaseline(run: Run, node: TesterNode): Omit<NodeResult, 'tree'> | undefined {
  const { iteration, tree, start, session } = run.state;
  const taken =
    iteration === 0 && tree === start.baseTree && !session.restored
      ? baselineOf(run)[node.id]
      : undefined;
  return (
    taken && {
      ...taken.judgement,
      output: taken.output,
      report: keep(run, { succeeded: taken.passed, reports: taken.reports }),
    }
  );
}

/** With `focus`, the whole suite runs only once the files that failed last time pass. */
async function test(run: Run, node: TesterNode): Promise<TesterResult> {
  const { workspace, state } = run;
  const context = testerContext(run, node);
  if (node.focus === undefined || node.expect.exit) return runTester(node, context);
  const last = reportIn(run, state.latest.get(node.id)?.report) ?? baselineOf(run)[node.id];
  const files = failingTestFiles(last?.reports ?? [], workspace.prefix);
  const quick = focused(node, files, workspace.prefix);
  const result = quick && (await runTester(quick, context));
  // A `focus` command that fails without naming a test may itself be at fault.
  const isConclusive =
    result &&
    (result.aborted ||
      (result.judgement.status === 'fail' && failuresIn(result.reports).length > 0));
  return isConclusive ? result : runTester(node, context);
}

/** The seal asks the census too, as a veto. Asking it here spares the paid checks that follow. */
async function heldToCensus(
  run: Run,
  node: TesterNode,
  { judgement, reports }: TesterResult,
): Promise<Judgement> {
  const { loop } = run.state;
  const census =
    takesCensus(loop) && guardedTesters(loop).includes(node) ? baselineOf(run)[node.id] : undefined;
  if (!census || census.reports.length + reports.length === 0) return judgement;
  const inspection = await inspectionOf(run);
  const counted = judgeCensus(
    node.id,
    census,
    storable(run, reports),
    await allowanceFor(inspection),
  );
  return counted.status === 'pass'
    ? judgement
    : discreetObjection(inspection, { ...counted, evidence: `census: ${counted.evidence}` });
}

function explained(
  { state: { loop }, workspace }: Run,
  { judgement, reports }: TesterResult,
  strays: readonly string[],
): Judgement {
  if (judgement.status !== 'fail') return judgement;
  const told =
    loop.guards.holdout.length > 0
      ? discreetFailure({ loop, workspace }, judgement, reports)
      : judgement;
  const notable = strays.filter((path) => !isCache(path));
  if (notable.length === 0) return told;
  const note = `Git ignores ${shortList(notable, 5)}, so your changes there were moved aside while the tests ran. The work must be in files that git tracks.`;
  return { ...told, evidence: `${told.evidence}\n\n${note}` };
}
