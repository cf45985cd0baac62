import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { JobContext } from './context.js';

const PREFIX = 'loopseal-scratch-';
/** With the six characters that `mkdtemp` adds. */
const SCRATCH_NAME = new RegExp(`^${PREFIX}\\w{6}$`);

export const removeFolder = (path: string): void =>
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** Lends `work` an empty folder in the runner's temporary directory. */
export async function withScratchFolder<T>(
  { tempDir }: JobContext,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tempDir, PREFIX));
  try {
    return await work(folder);
  } finally {
    removeFolder(folder);
  }
}

/** Removes those that a killed step left behind. */
export function removeScratchFolders({ tempDir }: JobContext): void {
  for (const name of existsSync(tempDir) ? readdirSync(tempDir) : []) {
    if (SCRATCH_NAME.test(name)) removeFolder(join(tempDir, name));
  }
}
