import type { LedgerEvent } from '../engine/events.js';
import { fold } from '../engine/fold/fold.js';
import { readLedger } from '../ledger/ledger.js';
import type { Loop } from '../loopfile/loop.js';
import { inRoot } from '../workspace/paths.js';
import type { Workspace } from '../workspace/workspace.js';
import { listRuns } from './store/find.js';
import { verdictLedgerFiles } from './verdict-ledger.js';

export interface SealStatus {
  runId: string;
  tree: string;
  holds: boolean;
  /** The files that differ from the sealed tree. */
  changed: string[];
}

/** Whether `tree` is still what the last verified run of this loop sealed. */
export async function lastSeal(
  stateDir: string,
  loop: Loop,
  workspace: Workspace,
  tree: string,
): Promise<SealStatus | null> {
  for (const folder of listRuns(stateDir, workspace.cwd)) {
    const { records, broken } = readLedger<LedgerEvent>(folder.ledgerFile);
    const state = broken || records.length === 0 ? undefined : fold(records);
    if (state?.ending?.status !== 'verified' || state.loop.name !== loop.name) continue;

    workspace.borrow(folder.gitDir);
    const ledgerFiles = verdictLedgerFiles(loop).map((file) => inRoot(workspace.prefix, file));
    const changed = (await workspace.changes(state.tree, tree))
      .map(({ path }) => path)
      .filter((path) => !ledgerFiles.includes(path));
    return { runId: folder.runId, tree: state.tree, holds: changed.length === 0, changed };
  }
  return null;
}
