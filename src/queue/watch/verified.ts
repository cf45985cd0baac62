import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LedgerEvent } from '../../engine/events.js';
import { readLedger } from '../../ledger/ledger.js';
import { listRuns } from '../../run/store/find.js';
import type { RunFolder } from '../../run/store/folder.js';

const POLL_MS = 500;

export interface VerifiedWatch {
  cwd: string;
  stateDir: string;
  since: number;
  /** The watcher's own last run, which may not start the next. */
  ownRunId?: string;
  signal: AbortSignal;
}

/** Waits until a run of the named loop in this directory is verified, and gives its id. */
export async function verifiedRun(
  name: string,
  { cwd, stateDir, since, ownRunId, signal }: VerifiedWatch,
): Promise<string> {
  const sizesRead = new Map<string, number>();
  for (;;) {
    for (const run of listRuns(stateDir, cwd)) {
      const { mtimeMs = 0, size = 0 } = statSync(run.ledgerFile, { throwIfNoEntry: false }) ?? {};
      if (mtimeMs < since || size === sizesRead.get(run.runId) || run.runId === ownRunId) continue;
      sizesRead.set(run.runId, size);
      if (isVerified(run, name)) return run.runId;
    }
    await sleep(POLL_MS, undefined, { signal });
  }
}

function isVerified({ ledgerFile }: RunFolder, name: string): boolean {
  const { records, broken } = readLedger<LedgerEvent>(ledgerFile);
  const [first, last] = [records[0], records.at(-1)];
  return (
    !broken &&
    first?.type === 'run-started' &&
    first.loop.name === name &&
    last?.type === 'run-ended' &&
    last.ending.status === 'verified'
  );
}
