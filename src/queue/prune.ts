import { existsSync, rmSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { lockHolder } from '../ledger/lock.js';
import type { RunView } from '../report/view.js';
import { listRuns } from '../run/store/find.js';
import type { RunFolder } from '../run/store/folder.js';
import { isLive, readView } from '../run/store/read.js';
import { queueItemAt, QueueFolder } from './local/folder.js';

/** What `prune` may remove. */
export interface Leftovers {
  runs: RunFolder[];
  checkouts: string[];
}

type Status = RunView['status'] | 'damaged';

/** These go on from the files in their checkouts. */
const UNFINISHED: Status[] = ['running', 'parked', 'paused', 'error'];

/** Runs that have been idle since before `cutoff`, and the checkouts that no run will go on from. */
export function findLeftovers(stateDir: string, cutoff: number): Leftovers {
  const runs: RunFolder[] = [];
  const checkouts: string[] = [];
  const unfinished = new Set<string>();
  for (const run of listRuns(stateDir)) {
    const { status, inUse } = statusOf(run);
    if (!inUse && statSync(run.ledgerFile).mtimeMs <= cutoff) runs.push(run);
    else if (inUse || UNFINISHED.includes(status)) unfinished.add(run.runId);
    else if (existsSync(run.checkoutsDir)) checkouts.push(run.checkoutsDir);
  }
  const itemCheckouts = QueueFolder.all(stateDir)
    .filter(isIdle)
    .flatMap((queue) => queue.items().flatMap((item) => item.checkouts()));
  return {
    runs,
    checkouts: [...checkouts, ...itemCheckouts.filter((dir) => !unfinished.has(basename(dir)))],
  };
}

export function removeLeftovers({ runs, checkouts }: Leftovers): void {
  for (const dir of checkouts) rmSync(dir, { recursive: true, force: true });
  for (const run of runs.filter((folder) => !isLive(folder))) {
    rmSync(run.dir, { recursive: true, force: true });
  }
}

const isIdle = ({ lockDir }: QueueFolder): boolean => lockHolder(lockDir) === undefined;

/** `inUse`: a person, a process or a queue has yet to come back to it. */
function statusOf(run: RunFolder): { status: Status; inUse: boolean } {
  try {
    const { status, cwd } = readView(run);
    const owner = queueItemAt(run.stateDir, cwd);
    const last = owner?.item.read()?.result;
    const undelivered =
      status === 'verified' && last?.runId === run.runId && last.status !== status;
    const inBusyQueue = owner !== undefined && !isIdle(owner.queue);
    return {
      status,
      inUse: status === 'running' || status === 'parked' || undelivered || inBusyQueue,
    };
  } catch {
    return { status: 'damaged', inUse: isLive(run) };
  }
}
