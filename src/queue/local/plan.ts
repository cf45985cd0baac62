import type { Repository } from '../../workspace/repository.js';
import { branchFor, type Item } from '../item.js';
import { resultOf, type ItemResult } from '../result.js';
import { nextStep, skip, tasksIn, type ItemStep } from '../work/next-step.js';
import { checkBranchesFree, isMerged, itemBranches } from './branches.js';
import type { QueueFolder } from './folder.js';
import { lastAttemptOf } from './last-attempt.js';

export interface PlanOptions {
  /** Ids to start anew. `true` stands for all that halted. */
  retry?: readonly string[] | true;
  /** Who approves every gate. */
  approver?: string;
}

/** What to do with each item. It writes nothing. */
export async function planLocally(
  items: readonly Item[],
  folder: QueueFolder,
  { repository, base }: { repository: Repository; base: string },
  { retry: toRetry = [], approver }: PlanOptions,
): Promise<ItemStep[]> {
  const branches = await itemBranches(repository);
  const stepFor = async (item: Item): Promise<ItemStep> => {
    const last = lastAttemptOf(folder.item(item.id));
    const commit = branches.get(item.id);
    if (commit) return skip(alreadyDone(item, commit, last?.result));
    const retry = toRetry === true ? last?.result.status === 'halted' : toRetry.includes(item.id);
    const known = last?.digest === item.digest && !retry ? last.result : undefined;
    if (known?.commit && (await isMerged(repository, known.commit, base))) {
      return skip(merged(known));
    }
    return nextStep(item, last, { base, retry, answered: approver !== undefined });
  };
  const steps: ItemStep[] = [];
  for (const item of items) steps.push(await stepFor(item));
  const idsToRun = tasksIn(steps).map(({ item }) => item.id);
  await checkBranchesFree(repository, idsToRun);
  return steps;
}

/** Deleting a branch once it is merged is tidying up, and no wish to pay for the item again. */
function merged(last: ItemResult): ItemResult {
  const reason = `Its work is merged. \`loopseal queue --retry ${last.id}\` does it again.`;
  return { ...last, cause: 'already-done', reason, branch: null, commit: undefined };
}

function alreadyDone(item: Item, commit: string, last: ItemResult | undefined): ItemResult {
  const branch = branchFor(item.id);
  const reason = `The branch ${branch} exists. Delete it to have the item done again.`;
  const ending = { status: 'verified', cause: 'already-done', reason } as const;
  const known = last?.commit === commit ? last : resultOf(item, ending);
  return { ...known, ...ending, branch, commit };
}
