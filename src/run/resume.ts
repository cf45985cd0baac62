import { existsSync } from 'node:fs';
import type { LedgerEvent } from '../engine/events.js';
import { fold } from '../engine/fold/fold.js';
import { spendBeyondLedger } from '../engine/rules/budget.js';
import type { RunState } from '../engine/state.js';
import { Refusal } from '../errors/refusal.js';
import { Ledger } from '../ledger/ledger.js';
import type { Rails } from '../loopfile/loop.js';
import { shortHash } from '../text/format.js';
import type { Workspace } from '../workspace/workspace.js';
import { lostCalls, sweepLitter } from './after-kill.js';
import { runToEnd, type RunOutcome } from './finish.js';
import { beforeResume } from './guarding/recover.js';
import { holdWorkspace } from './hold.js';
import type { RunHost } from './host.js';
import { checkAgents } from './preflight.js';
import { Run } from './run.js';
import type { RunFolder } from './store/folder.js';
import { lockRun } from './store/locks.js';
import { readEvents } from './store/read.js';

export interface ResumeRequest {
  folder: RunFolder;
  /** By default, where the run began. */
  cwd?: string;
  rails?: Partial<Rails>;
  omit?: string[];
  /** Set when the ledger and blobs came from another job: the objects of the run's trees. */
  restoredPack?: Buffer;
  /** What the run has reported spending. A ledger from an older checkpoint shows less. */
  reportedUsd?: number;
}

/** Goes on from a run's ledger. What stops it from going on is thrown, and changes nothing. */
export async function resumeRun(request: ResumeRequest, host: RunHost): Promise<RunOutcome> {
  const { folder } = request;
  const release = lockRun(folder);
  try {
    const state = fold(readEvents(folder, host.ledgerKey));
    const cwd = request.cwd ?? state.start.cwd;
    if (!existsSync(cwd)) {
      throw new Refusal(
        'workspace-missing',
        `The run ${folder.runId} worked in ${cwd}, which is gone. Put it back, or start a new run.`,
      );
    }

    const holding = { folder, loop: state.loop, cwd, env: host.env, omit: request.omit };
    return await holdWorkspace(holding, (workspace) => {
      const ledger = new Ledger<LedgerEvent>(folder.ledgerFile, host.ledgerKey);
      return recoverAndRun(new Run(state, ledger, { folder, workspace, host }), request);
    });
  } finally {
    release();
  }
}

async function recoverAndRun(
  run: Run,
  { restoredPack, rails = {}, reportedUsd = 0 }: ResumeRequest,
): Promise<RunOutcome> {
  const { state, workspace, host } = run;
  if (state.ending?.status === 'verified' && !restoredPack) return stillVerified(run);
  await checkAgents(state.loop, workspace.cwd, host.env);
  if (restoredPack) await restoreFiles(workspace, state, restoredPack);
  await beforeResume(run);
  const files = await sweepLitter(run);
  for (const event of await lostCalls(state, run.folder)) run.record(event);
  run.record({
    type: 'run-resumed',
    ...files,
    restored: restoredPack !== undefined,
    rails,
    unrecordedUsd: spendBeyondLedger(state, reportedUsd),
  });
  return runToEnd(run);
}

async function stillVerified(run: Run): Promise<RunOutcome> {
  if (!(await run.isLittered())) return { folder: run.folder, view: run.view() };
  throw new Refusal(
    'already-verified',
    `The run ${run.folder.runId} was verified on tree ${shortHash(run.state.tree)}, and the files have changed since. Test them with \`loopseal check\`, or start a new run.`,
  );
}

async function restoreFiles(
  workspace: Workspace,
  { start, tree }: RunState,
  pack: Buffer,
): Promise<void> {
  if ((await workspace.snapshot()) !== start.baseTree) {
    throw new Refusal(
      'foreign-checkpoint',
      `The checkpoint began on tree ${shortHash(start.baseTree)}, and this checkout has another. Start a new run.`,
    );
  }
  await workspace.unpack(pack);
  await workspace.checkout(tree);
}
