import type { Judgement } from '../../engine/verdict.js';
import { failureWithoutHoldout } from '../../guards/holdout.js';
import { isCache } from '../../guards/outside/kinds.js';
import type { TesterNode } from '../../loopfile/node.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import { shortList } from '../../text/format.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import { testerContext } from '../guarding/testing.js';
import type { Run } from '../run.js';

/** A failure as an executor is told of it: without held-out tests, and with what the tests did not see. */
export function asFeedback(
  { state: { loop }, workspace }: Run,
  { judgement, reports }: TesterResult,
  movedAside: readonly string[] = [],
): Judgement {
  if (judgement.status !== 'fail') return judgement;
  const told =
    loop.guards.holdout.length > 0
      ? failureWithoutHoldout({ loop, workspace }, judgement, reports)
      : judgement;
  const notable = movedAside.filter((path) => !isCache(path));
  if (notable.length === 0) return told;
  const note = `Git ignores ${shortList(notable, 5)}, so your changes there were moved aside while the tests ran. The work must be in files that git tracks.`;
  return { ...told, evidence: `${told.evidence}\n\n${note}` };
}

/** Runs the testers on an agent's files in mid-call. It gives no verdict, only feedback. */
export async function testForAgent(run: Run, files: WorkTree): Promise<string> {
  const reports: string[] = [];
  for (const node of run.state.loop.nodes.filter((other) => other.role === 'tester')) {
    reports.push(`${node.id}: ${(await tryTester(run, node, files)).evidence}`);
  }
  return run.redact(reports.join('\n\n') || 'This loop has no testers.');
}

async function tryTester(run: Run, node: TesterNode, files: WorkTree): Promise<Judgement> {
  if (node.scan) return scanChange(run, node.scan, await files.snapshot());
  const result = await runTester(node, testerContext(run, node, files));
  // An agent's own checkout has no held-out tests to hide.
  return files === run.workspace ? asFeedback(run, result) : result.judgement;
}

export async function scanChange(
  { workspace, state }: Run,
  scan: NonNullable<TesterNode['scan']>,
  tree: string,
): Promise<Judgement> {
  const { runScanTester } = await import('../../testers/scan-tester.js');
  return runScanTester({ workspace, from: state.start.changeBase, to: tree, scan });
}
