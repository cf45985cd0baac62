import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Workspace, type WorkspaceOptions } from './workspace.js';

/** Opens a workspace for one command that keeps no snapshots. */
export async function withWorkspace<T>(
  options: Omit<WorkspaceOptions, 'gitDir'>,
  use: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const gitDir = mkdtempSync(join(tmpdir(), 'loopseal-'));
  try {
    return await use(await Workspace.open({ ...options, gitDir }));
  } finally {
    rmSync(gitDir, { recursive: true, force: true });
  }
}
