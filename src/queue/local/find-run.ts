import { statSync } from 'node:fs';
import { findRun, listRuns } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';
import { QueueFolder, runOf } from './folder.js';

/**
 * The run with that id, or else the latest run here. A queue's items count as here, although each
 * runs in a checkout of its own.
 */
export function findRunHere(stateDir: string, cwd: string, runId?: string): RunFolder {
  const latest = runId === undefined ? latestRunHere(stateDir, cwd) : undefined;
  return latest ?? findRun(stateDir, cwd, runId);
}

function latestRunHere(stateDir: string, cwd: string): RunFolder | undefined {
  const items = QueueFolder.of(stateDir, cwd).items();
  return [...listRuns(stateDir, cwd), ...items.flatMap((item) => runOf(item.read()) ?? [])]
    .map((run) => ({ run, activeAt: statSync(run.ledgerFile).mtimeMs }))
    .sort((a, b) => b.activeAt - a.activeAt)[0]?.run;
}
