import { endings } from '../../engine/endings.js';
import type { JobEnd } from '../../engine/events.js';
import type { TesterNode } from '../../loopfile/node.js';
import { runTester, type TesterResult } from '../../testers/run-tester.js';
import { oneLine } from '../../text/truncate.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import type { Run } from '../run.js';
import { endReader } from './reader.js';

export async function runTesterNode(run: Run, node: TesterNode): Promise<JobEnd> {
  const { judgement, output, aborted, commandMissing } = await test(run, node, run.workspace);
  if (aborted) return endReader(run, node, { kind: 'dropped' });
  if (commandMissing && run.state.tree === run.state.start.baseTree) {
    const reason = `The command of the tester ${node.id} was not found (${oneLine(output)}). Install it, or correct the tester's \`run\`.`;
    return endReader(run, node, {
      kind: 'dropped',
      stop: endings.error('tester-not-found', reason),
    });
  }
  return endReader(run, node, { ...judgement, output: run.store(output) });
}

/** Runs the testers on an agent's files in mid-call. It gives no verdict, only feedback. */
export async function testForAgent(run: Run, files: WorkTree): Promise<string> {
  const reports: string[] = [];
  for (const node of run.state.loop.nodes) {
    if (node.role === 'tester')
      reports.push(`${node.id}: ${(await test(run, node, files)).judgement.evidence}`);
  }
  return run.redact(reports.join('\n\n') || 'This loop has no testers.');
}

function test(run: Run, node: TesterNode, files: WorkTree): Promise<TesterResult> {
  return runTester(node, {
    cwd: files.cwd,
    root: files.root,
    env: run.commandEnv(node.env),
    signal: run.signal,
    runProcess: run.runProcess,
    onLine: run.host.onActivity && ((text) => run.showActivity(node.id, { kind: 'output', text })),
    inTree: async (file) => (await files.read(run.state.tree, files.prefix + file)) !== undefined,
  });
}
