import { rmSync } from 'node:fs';
import type { LedgerEvent, RunStart } from '../engine/events.js';
import { initialState, isReview, plansItself } from '../engine/state.js';
import type { EarlierFinding } from '../engine/verdict.js';
import { Refusal } from '../errors/refusal.js';
import { Ledger } from '../ledger/ledger.js';
import type { Loop } from '../loopfile/loop.js';
import { forkPointTree } from '../workspace/repository.js';
import type { Workspace } from '../workspace/workspace.js';
import { runToEnd, type RunOutcome } from './finish.js';
import { holdWorkspace } from './hold.js';
import type { RunHost } from './host.js';
import { preflight } from './preflight.js';
import { Run } from './run.js';
import { newRunId, RunFolder } from './store/folder.js';
import { lockRun } from './store/locks.js';

export interface StartRequest {
  loop: Loop;
  cwd: string;
  stateDir: string;
  runId?: string;
  /** The change under review begins where HEAD left this commit. */
  base?: string;
  /** Set if `loop.goal` is not the loopfile's own, so that a replay can give it again. */
  goal?: string;
  title?: string;
  earlierFindings?: EarlierFinding[];
  /** Files to keep out of the trees, relative to `cwd`. */
  omit?: string[];
  /** Runs once the workspace is held, before its first snapshot. For a replay. */
  prepare?: (workspace: Workspace, folder: RunFolder) => Promise<Partial<RunStart>>;
}

/** Starts a run and drives it to an ending. What stops it from starting is thrown, and leaves no run. */
export async function startRun(request: StartRequest, host: RunHost): Promise<RunOutcome> {
  const { loop, cwd, omit } = request;
  const folder = RunFolder.of(request.stateDir, cwd, request.runId ?? newRunId());
  await preflight(loop, cwd, host.env);

  return withNewLedger(folder, host.ledgerKey, (ledger) =>
    holdWorkspace({ folder, loop, cwd, env: host.env, omit }, async (workspace) => {
      const prepared = await request.prepare?.(workspace, folder);
      const start = { ...(await describeStart(request, workspace, folder.runId)), ...prepared };
      const run = new Run(initialState(start), ledger, { folder, workspace, host });
      run.record({ type: 'run-started', ...start });
      return runToEnd(run);
    }),
  );
}

/** Holds a run's id for the length of `use`, and frees it again if nothing was recorded. */
async function withNewLedger<T>(
  folder: RunFolder,
  key: string | undefined,
  use: (ledger: Ledger<LedgerEvent>) => Promise<T>,
): Promise<T> {
  const release = lockRun(folder);
  let ledger: Ledger<LedgerEvent> | undefined;
  try {
    ledger = new Ledger<LedgerEvent>(folder.ledgerFile, key);
    if (ledger.records.length > 0) {
      throw new Refusal(
        'run-exists',
        `There is already a run "${folder.runId}". Go on with \`loopseal resume ${folder.runId}\`, or choose another id.`,
      );
    }
    // A run that was killed before its first event may have left half of one.
    rmSync(folder.gitDir, { recursive: true, force: true });
    return await use(ledger);
  } finally {
    release();
    if (ledger?.records.length === 0) rmSync(folder.dir, { recursive: true, force: true });
  }
}

export async function describeStart(
  request: Pick<StartRequest, 'loop' | 'base' | 'goal' | 'title' | 'earlierFindings'>,
  workspace: Workspace,
  runId: string,
): Promise<RunStart> {
  const { loop, base, goal, title, earlierFindings } = request;
  const { repository, cwd, prefix } = workspace;
  const baseTree = await workspace.snapshot();
  let changeBase = baseTree;
  if (base !== undefined) changeBase = await forkPointTree(repository, base);
  else if (isReview(loop) && !plansItself(loop)) changeBase = await workspace.headTree();
  return { runId, loop, baseTree, changeBase, cwd, prefix, goal, title, earlierFindings };
}
