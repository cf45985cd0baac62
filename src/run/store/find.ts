import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { shortList } from '../../text/format.js';
import { isRunId, RunFolder, runsDir } from './folder.js';

/** The runs of one working directory, or else of all, with the most recently active first. */
export function listRuns(stateDir: string, cwd?: string): RunFolder[] {
  const groups = cwd === undefined ? foldersIn(join(stateDir, 'runs')) : [runsDir(stateDir, cwd)];
  return groups
    .flatMap(foldersIn)
    .map((dir) => new RunFolder(dir))
    .filter(({ runId }) => isRunId(runId))
    .flatMap((folder) => {
      const ledger = statSync(folder.ledgerFile, { throwIfNoEntry: false });
      // An empty ledger is a run that was killed before it began, unless it has been emptied since.
      return ledger && (ledger.size > 0 || existsSync(folder.blobs.dir))
        ? { folder, active: ledger.mtimeMs }
        : [];
    })
    .sort((a, b) => b.active - a.active)
    .map(({ folder }) => folder);
}

/** The run with that id, wherever it ran, or else the latest run here. */
export function findRun(stateDir: string, cwd: string, runId?: string): RunFolder {
  const here = listRuns(stateDir, cwd);
  const named = (folder: RunFolder): boolean => folder.runId === runId;
  const found =
    runId === undefined ? here[0] : (here.find(named) ?? listRuns(stateDir).find(named));
  if (found) return found;

  const problem = runId === undefined ? `There is no run for ${cwd}` : `There is no run "${runId}"`;
  const ids = here.map((folder) => folder.runId);
  const next =
    ids.length > 0 ? `The runs here are ${shortList(ids, 5)}.` : 'Start one with `loopseal run`.';
  throw new Refusal('unknown-run', `${problem} in ${stateDir}. ${next}`);
}

export function foldersIn(dir: string): string[] {
  const entries = existsSync(dir) ? readdirSync(dir, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(dir, name));
}
