import { existsSync, rmSync } from 'node:fs';
import { dollarsOf } from '../engine/call.js';
import { endings } from '../engine/endings.js';
import { Refusal } from '../errors/refusal.js';
import { asRefusal } from '../errors/system.js';
import { summaryOf } from '../report/summary.js';
import type { RunView } from '../report/view.js';
import { usd } from '../text/format.js';
import { pathsOf } from '../workspace/change.js';
import { discardedWork } from './discarded.js';
import { drive } from './drive.js';
import type { Run } from './run.js';
import type { RunFolder } from './store/folder.js';
import { appendVerdicts } from './store/verdict-ledger.js';

export interface RunOutcome {
  folder: RunFolder;
  view: RunView;
}

/** Drives a run to an ending, and records it. */
export async function runToEnd(run: Run): Promise<RunOutcome> {
  const { state, workspace, folder } = run;
  try {
    const ending = await drive(run);
    const changes = await workspace.changes(state.start.baseTree, state.tree);
    const discarded = await discardedWork(run, changes);
    if (ending.status === 'verified' || ending.status === 'halted') appendVerdicts(run, ending);
    run.record({ type: 'run-ended', ending, filesChanged: pathsOf(changes), discarded });
  } catch (error) {
    recordFailure(run, error);
  }
  if (state.interrupted.size === 0 && state.running.size === 0) {
    rmSync(folder.checkoutsDir, { recursive: true, force: true });
  }
  return { folder, view: run.view() };
}

/** The jobs that were cut off stay open in the ledger, so a resume treats this like a kill. */
function recordFailure(run: Run, error: unknown): void {
  if (!existsSync(run.folder.ledgerFile)) throw recordsGone(run);
  const { code, message } = asRefusal(error);
  const ending = endings.error(
    code,
    `${message} The run ${run.folder.runId} is kept, and can be resumed.`,
  );
  try {
    run.record({ type: 'run-ended', ending });
  } catch {
    throw new Refusal(code, ending.reason, { ...summaryOf(run.view()), ...ending });
  }
  if (code === 'internal') throw error;
}

function recordsGone({ folder, state }: Run): Refusal {
  return new Refusal(
    'state-dir',
    `${folder.dir} was removed while the run went on, after it had spent at least ${usd(dollarsOf(state.spent))}. The work so far is in your files: start a new run, with a --state-dir that no agent or test cleans up.`,
  );
}
