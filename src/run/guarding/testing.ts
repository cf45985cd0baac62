import { quote } from 'shell-quote';
import { endings, type Ending } from '../../engine/endings.js';
import { isReview } from '../../engine/state.js';
import { fromCwd } from '../../files/paths.js';
import { guardsTests, type Inspection } from '../../guards/guard.js';
import { isNamedAsTest } from '../../guards/layout/test-files.js';
import { graphOf } from '../../loopfile/graph.js';
import type { Loop } from '../../loopfile/loop.js';
import type { TesterNode } from '../../loopfile/node.js';
import type { TesterContext } from '../../testers/attempt.js';
import type { TesterResult } from '../../testers/run-tester.js';
import { forCensus } from '../../testers/runners/table.js';
import { oneLine } from '../../text/truncate.js';
import type { WorkTree } from '../../workspace/work-tree.js';
import type { Run } from '../run.js';

export const takesCensus = (loop: Loop): boolean =>
  !isReview(loop) && (guardsTests(loop.guards) || loop.guards.canary === true);

export const needsBaselineRun = (loop: Loop): boolean =>
  takesCensus(loop) || (!isReview(loop) && loop.guards.require === 'new_test');

/** The testers whose success on the finished work is what the guards look into. */
export function guardedTesters({ nodes }: Loop): TesterNode[] {
  return nodes
    .filter((node) => node.role === 'tester')
    .filter(
      ({ id, run, expect }) => run !== undefined && !expect.exit && graphOf(nodes).get(id)?.final,
    );
}

export function testerContext(
  run: Run,
  node: TesterNode,
  files: WorkTree = run.workspace,
): TesterContext {
  const env = run.commandEnv(node.env);
  return {
    cwd: files.cwd,
    root: files.root,
    env: needsBaselineRun(run.state.loop) ? forCensus(env) : env,
    signal: run.signal,
    runProcess: run.runProcess,
    redact: run.redact,
    onLine: run.host.onActivity && ((text) => run.showActivity(node.id, { kind: 'output', text })),
    inTree: async (file) => (await files.read(run.state.tree, files.prefix + file)) !== undefined,
  };
}

/** The work so far, measured from where the guards start. */
export async function inspectionOf(
  { workspace, state }: Run,
  baseTree = state.guardTree,
): Promise<Inspection> {
  const { loop, tree } = state;
  return { loop, workspace, baseTree, tree, changes: await workspace.changes(baseTree, tree) };
}

/** No agent can fix a missing test tool, nor a command that was missing before any file changed. */
export function testerNotFound(
  { state }: Run,
  node: TesterNode,
  { missing, output }: TesterResult,
): Ending | undefined {
  const isUnchanged = state.tree === state.start.baseTree;
  if (!missing || (missing === 'command' && !isUnchanged)) return undefined;
  return endings.error(
    'tester-not-found',
    `The command of the tester ${node.id} was not found (${oneLine(output)}). Install it, or correct the tester's \`run\`.`,
  );
}

/** The tester's `focus` command, given test files by their paths from the root. */
export function focused(
  node: TesterNode,
  files: readonly string[],
  prefix: string,
): TesterNode | undefined {
  if (node.focus === undefined || files.length === 0) return undefined;
  const args = files.map((path) => fromCwd(path, prefix).replace(/^-/, './-'));
  return { ...node, run: `${node.focus.trimEnd()} ${quote(args)}`, expect: {} };
}

/** The gates, and the nodes that wait behind one with no executor in between. */
export function behindGates({ nodes }: Loop): Set<string> {
  const gated = new Set<string>();
  for (const { id, role, after } of nodes) {
    const waits = role !== 'executor' && after.some((earlier) => gated.has(earlier));
    if (role === 'gate' || waits) gated.add(id);
  }
  return gated;
}

/** The test files that a command has just edited or removed, although the run's tree holds them. */
export async function rewrittenTests({ workspace, state }: Run): Promise<string[]> {
  const changes = await workspace.changes(state.tree, await workspace.snapshot());
  return changes
    .filter(({ path, kind }) => kind !== 'added' && isNamedAsTest(path))
    .map(({ path }) => path);
}
