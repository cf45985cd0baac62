import { spawn } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';

/**
 * Has `file` made at the moment that this process dies, by a shell that waits for its pipe to close.
 * Returns the function that calls this off.
 */
export function markDeath(file: string): () => void {
  rmSync(file, { force: true });
  const watcher = spawn('/bin/sh', ['-c', 'read _; : > "$0"', file], {
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watcher.on('error', () => undefined);
  return () => watcher.kill('SIGKILL');
}

/** By the file system's clock. Undefined if nothing died, or the whole machine did. */
export const timeOfDeath = (file: string): number | undefined =>
  statSync(file, { throwIfNoEntry: false })?.mtimeMs;
