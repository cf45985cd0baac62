import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { putBack } from '../../guards/outside/aside.js';
import { lockHolder } from '../../ledger/lock.js';
import type { Run } from '../run.js';
import { RunFolder } from '../store/folder.js';
import { asideOf, readIgnoredState, trustIgnoredFiles } from './ignored/state.js';

/**
 * Puts back the files that killed runs had moved out of the workspace.
 * @param runs The folder of the runs of one working directory.
 * @param ownId The run that is asking, which holds its own lock.
 */
export function restoreMovedFiles(runs: string, root: string, ownId?: string): void {
  for (const id of existsSync(runs) ? readdirSync(runs) : []) {
    const folder = new RunFolder(join(runs, id));
    const isLive = id !== ownId && lockHolder(folder.lockDir) !== undefined;
    if (!isLive) putBack(root, asideOf(folder));
  }
}

/** Runs before a resume looks at the files, to deal with what a killed guard left behind. */
export async function beforeResume(run: Run): Promise<void> {
  const { workspace, state, folder } = run;
  if (!(await workspace.has(state.start.baseTree))) {
    throw new Refusal(
      'repository-missing',
      `The run's starting files are no longer in the repository at ${workspace.root}. Put its .git folder back, from a new clone if need be, then resume.`,
    );
  }
  restoreMovedFiles(dirname(folder.dir), workspace.root, folder.runId);
  // Ignored files that changed while the run stood still are a person's, unless a writer's turn is still in question.
  const isInQuestion =
    state.running.size + state.interrupted.size + state.vetoes.size > 0 ||
    state.uninspected !== undefined;
  if (!isInQuestion || !readIgnoredState(run)) await trustIgnoredFiles(run);
}
