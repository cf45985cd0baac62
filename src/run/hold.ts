import type { Loop } from '../loopfile/loop.js';
import type { Env } from '../process/environment.js';
import { endRegisteredGroups } from '../process/groups.js';
import { Workspace } from '../workspace/workspace.js';
import type { RunFolder } from './store/folder.js';
import { lockWorkspace } from './store/locks.js';
import { verdictLedgerFiles } from './store/verdict-ledger.js';

export interface Holding {
  folder: RunFolder;
  loop: Loop;
  cwd: string;
  env: Env;
  /** More files to keep out of the trees, such as the log that stderr goes to. */
  omit?: readonly string[];
}

/** Has the workspace to itself for the length of `use`, with nothing left running by a killed run. */
export async function holdWorkspace<T>(
  { folder, loop, cwd, env, omit = [] }: Holding,
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const workspace = await Workspace.open({
    cwd,
    env,
    gitDir: folder.gitDir,
    omit: [...verdictLedgerFiles(loop), ...omit],
  });
  const release = lockWorkspace(folder.stateDir, workspace.root);
  try {
    endRegisteredGroups(folder.processRegistry);
    return await use(workspace);
  } finally {
    release();
  }
}
