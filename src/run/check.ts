import { verdictOf } from '../engine/context.js';
import type { Judgement, Verdict } from '../engine/verdict.js';
import { Refusal } from '../errors/refusal.js';
import { graphOf } from '../loopfile/graph.js';
import type { Loop } from '../loopfile/loop.js';
import type { TesterNode } from '../loopfile/node.js';
import type { Env } from '../process/environment.js';
import { runProcess } from '../process/run-process.js';
import type { Gap } from '../report/gaps.js';
import { startOfChange } from '../scan/change.js';
import { runTester } from '../testers/run-tester.js';
import { withWorkspace } from '../workspace/temporary.js';
import type { Workspace } from '../workspace/workspace.js';
import { commandEnv, redactorFor } from './environments.js';
import { restoreMovedFiles } from './guarding/recover.js';
import { behindGates } from './guarding/testing.js';
import { lastSeal, type SealStatus } from './history/last-seal.js';
import { checkTesters } from './preflight.js';
import { redactProse } from './store/redact-prose.js';
import { runsDir } from './store/folder.js';
import { verdictLedgerFiles } from './store/verdict-ledger.js';

export interface CheckRequest {
  loop: Loop;
  cwd: string;
  env: Env;
  stateDir: string;
  /** Where the change that a `scan` tester reads begins. By default, HEAD. */
  base?: string;
  omit?: string[];
  signal?: AbortSignal;
  onVerdict?: (verdict: Verdict) => void;
}

export interface CheckResult {
  name: string;
  status: 'pass' | 'fail';
  tree: string;
  verdicts: Verdict[];
  gaps: Gap[];
  /** Null when no run has been verified here. */
  seal: SealStatus | null;
}

/** Runs a loop's testers once on the files as they are. It calls no agent and records nothing. */
export async function checkOnce(request: CheckRequest): Promise<CheckResult> {
  const { loop, cwd, env, omit = [] } = request;
  const { testers, gated } = testersOf(loop);
  if (testers.length === 0) {
    throw new Refusal(
      'no-testers',
      `${loop.name} has no tester that can run without an agent or a gate. Add one, or use \`loopseal run\`.`,
    );
  }
  checkTesters(loop, cwd, env);
  const redact = redactorFor(loop, env);

  return withWorkspace(
    { cwd, env, omit: [...verdictLedgerFiles(loop), ...omit] },
    async (workspace) => {
      restoreMovedFiles(runsDir(request.stateDir, cwd), workspace.root);
      const tree = await workspace.snapshot();
      const seal = await lastSeal(request.stateDir, loop, workspace, tree);
      const verdicts: Verdict[] = [];
      for (const node of testers) {
        const judgement = await judge(request, workspace, node, tree);
        const verdict = redactProse(verdictOf(node.id, { ...judgement, tree }), redact);
        verdicts.push(verdict);
        request.onVerdict?.(verdict);
      }
      const gaps = [
        ...verdicts.flatMap(({ node, gaps: named }) => named.map((gap) => ({ node, gap }))),
        ...gated.map(({ id }) => ({ node: id, gap: 'Not run: it waits behind a gate.' })),
      ];
      return {
        name: loop.name,
        status: verdicts.every(({ status }) => status === 'pass') ? 'pass' : 'fail',
        tree,
        verdicts,
        gaps,
        seal,
      };
    },
  );
}

export function testersOf(loop: Loop): { testers: TesterNode[]; gated: TesterNode[] } {
  const { nodes } = loop;
  const behindGate = behindGates(loop);
  // A tester that expects a failure before the work is done has nothing to say about finished work.
  const testers = nodes
    .filter((node) => node.role === 'tester')
    .filter(({ id, expect }) => !expect.exit || graphOf(nodes).get(id)?.final);
  return {
    testers: testers.filter(({ id }) => !behindGate.has(id)),
    gated: testers.filter(({ id }) => behindGate.has(id)),
  };
}

async function judge(
  { loop, env, base, signal = new AbortController().signal }: CheckRequest,
  workspace: Workspace,
  node: TesterNode,
  tree: string,
): Promise<Judgement> {
  const { cwd, root, prefix } = workspace;
  if (node.scan) {
    const from = await startOfChange(workspace, base);
    const { runScanTester } = await import('../testers/scan-tester.js');
    return runScanTester({ workspace, from, to: tree, scan: node.scan });
  }
  const inTree = async (file: string): Promise<boolean> =>
    (await workspace.read(tree, prefix + file)) !== undefined;
  const context = {
    cwd,
    root,
    env: commandEnv(loop, env, node.env),
    signal,
    runProcess,
    inTree,
    redact: redactorFor(loop, env),
  };
  return (await runTester(node, context)).judgement;
}
