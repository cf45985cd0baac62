import type { Item } from './item.js';
import { resultOf, type ItemResult } from './result.js';

/** What is remembered of the last night that worked on an item. */
export interface Past {
  digest: string;
  result: ItemResult;
  /** What its run may still spend. A person may have raised the cap above the item's own. */
  leftUsd?: number;
}

/** An item that has work to do. */
export interface Task {
  item: Item;
  /** A run goes on from the commit that it began on, however far the branch has moved. */
  base: string;
  /** What the budget must have left for it. */
  needUsd: number;
  /** The run to go on with. */
  runId?: string;
}

export interface Circumstances {
  /** The commit that new runs start from. */
  base: string;
  /** Someone asked for a new run. */
  retry: boolean;
  /** Someone answered the gate that it is parked at. */
  answered: boolean;
}

export const isTask = <T extends Task>(step: T | ItemResult): step is T => 'needUsd' in step;

/** For an item with no branch or pull request: the work to do, or how it stands without any. */
export function nextStep(
  item: Item,
  past: Past | undefined,
  { base, retry, answered }: Circumstances,
): Task | ItemResult {
  if (item.distrust) {
    return resultOf(item, { status: 'halted', cause: 'untrusted-issue', reason: item.distrust });
  }

  const start: Task = { item, base, needUsd: item.loop.rails.maxCostUsd };
  // Another process is working on it.
  if (past?.result.status === 'deferred') return past.result;
  if (past?.digest !== item.digest || retry) return start;

  const { result } = past;
  const unchanged = { ...result, title: item.title, spentUsd: 0, ran: false };
  const needUsd = Math.max(start.needUsd, past.leftUsd ?? 0);
  const resume: Task = { item, needUsd, base: result.base ?? base, runId: result.runId };
  switch (result.status) {
    case 'verified':
      // Whoever deleted its branch wants it done again.
      return result.branch === null && result.base === base ? unchanged : start;
    case 'halted':
      return result.base === base ? unchanged : start;
    case 'parked':
      return answered ? resume : unchanged;
    default:
      return resume;
  }
}
