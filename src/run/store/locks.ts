import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../../errors/refusal.js';
import { errorMessage } from '../../errors/system.js';
import { tryLock } from '../../ledger/lock.js';
import { fingerprint } from '../../text/digest.js';
import type { RunFolder } from './folder.js';

type Release = () => void;

/** Makes this process the run's only writer. */
export function lockRun(folder: RunFolder): Release {
  prepareStateDir(folder);
  return take(folder.lockDir, `The run ${folder.runId} is already going`);
}

/** Two runs in one workspace would undo each other's work. */
export function lockWorkspace(stateDir: string, root: string): Release {
  return take(
    join(stateDir, 'runs', '.locks', fingerprint(root)),
    `Another run is working in ${root}`,
  );
}

function take(dir: string, problem: string): Release {
  const lock = tryLock(dir);
  if (lock.kind === 'taken') return lock.release;
  throw new Refusal(
    'locked',
    `${problem} (process ${lock.heldBy}). Wait for it to end, or stop it.`,
  );
}

function prepareStateDir({ dir, stateDir }: RunFolder): void {
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    // For whoever puts the state directory inside the workspace.
    const ignore = join(stateDir, 'runs', '.gitignore');
    if (!existsSync(ignore)) writeFileSync(ignore, '*\n');
  } catch (error) {
    throw new Refusal(
      'state-dir',
      `Cannot write to the state directory ${stateDir} (${errorMessage(error)}). Make room or fix its permissions, or choose another with --state-dir.`,
    );
  }
}
